import type { BackColour } from './deck/types';
import type { Language } from './i18n/language';

/** What the page may know. The PIN is not part of it. */
export interface Settings {
  back: BackColour;
  defaultLanguage: Language;
  /** Seconds without a touch before the idle warning. */
  idleSeconds: number;
}

export const defaultSettings: Settings = { back: 'red', defaultLanguage: 'is', idleSeconds: 60 };
