import type { Localized } from '../i18n/language';

export const backColours = ['red', 'blue'] as const;
export type BackColour = (typeof backColours)[number];

export const origins = ['original', 'inferred', 'reconstruction'] as const;
export type Origin = (typeof origins)[number];

export interface Provenance {
  name: Origin;
  text: Origin;
  picture: Origin;
}

/** An imported picture in three sizes. The page loads each file from `scans/<file>` on its own origin. */
export interface Scan {
  /** At most 560 px on the long side: hands, lists and flights. */
  small: string;
  /** At most 1400 px: a card shown large. */
  medium: string;
  /** For zoom, print and export. */
  full: string;
  width: number;
  height: number;
}

/** Any piece of the deck that a curator can scan. Empty strings mean "not given". */
export interface Scannable {
  scan: Scan | null;
  credit: string;
  accession: string;
}

/** Where a life lies on the timeline. */
export interface Span {
  from: number;
  to: number;
  approximate: boolean;
}

export interface Card extends Scannable {
  id: string;
  name: string;
  gender: 'm' | 'f' | null;
  /** Stored, never computed. Empty when a curator gave none. */
  cases: { accusative: string; dative: string; genitive: string };
  /** As printed: "um 910–990", "9. öld". */
  years: Localized;
  span: Span | null;
  place: string;
  text: Localized;
  /** A remark by the exhibit, shown beside the card and not on it. */
  note: Localized | null;
  /** For the third level: what is true of this person, and what is certainly not. */
  statements: { true: Localized[]; false: Localized[] };
  /** `name` is a file in `resources/art/emblems`, without `.svg`. */
  emblem: { name: string; caption: Localized } | null;
  sources: string[];
  provenance: Provenance;
}

export interface CardSet {
  id: string;
  name: Localized;
  description: Localized;
  /** `#rrggbb`, dark enough to carry card-stock text. */
  colour: string;
  /** One member of the set, as a player asks for it: "Áttu landnámsmann?", "Do you have a settler?". */
  member: { accusative: string; gender: 'm' | 'f' | 'n'; english: string };
  cards: Card[];
}

/** The rule card or the correction card. Paragraphs are parted by a line break. */
export interface Quotation extends Scannable {
  title: Localized;
  text: Localized;
}

export interface CatalogueFact {
  id: string;
  label: Localized;
  value: Localized;
}

export interface Deck {
  version: 1;
  sets: CardSet[];
  backs: Record<BackColour, Scannable>;
  ruleCard: Quotation;
  correctionCard: Quotation & { cardId: string | null };
  catalogue: { facts: CatalogueFact[]; source: { name: string; url: string } };
}
