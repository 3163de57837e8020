import type { Deck } from '../deck/types';
import type { LanguageCode, Localized } from '../i18n/language';
import type { Settings } from '../settings';

export interface ExhibitState {
  /** Null only when no deck at all can be read. */
  deck: Deck | null;
  /** Names the file and field of a damaged deck. */
  deckProblem: Localized | null;
  settings: Settings;
  pinSet: boolean;
  /** Outside opening hours: the attract screen goes dark. */
  closed: boolean;
}

/** The deck crosses as JSON, because the bridge would copy its thousands of objects one by one. */
export interface SentState extends Omit<ExhibitState, 'deck'> {
  deckJson: string;
}

export function asSent({ deck, ...rest }: ExhibitState): SentState {
  return { ...rest, deckJson: JSON.stringify(deck) };
}

/** All that is kept of a visit. */
export interface VisitRecord {
  /** From the first touch to the last, so the idle wait is left out. */
  seconds: number;
  language: LanguageCode;
  gamesBegun: number;
  gamesFinished: number;
  cardsRead: string[];
}

export interface VisitorCalls {
  loadExhibit(): Promise<SentState>;
  recordVisit(visit: VisitRecord): Promise<void>;
  /** Frees what the page has cached, but for decoded pictures, which Chromium drops in its own time. The preload does it. */
  emptyCaches(): Promise<void>;
}

export interface VisitorEvents {
  /** Each returns its clean-up. */
  onExhibitChanged(listener: (state: SentState) => void): () => void;
}
