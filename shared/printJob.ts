import type { BackColour, Deck } from './deck/types';
import type { Language } from './i18n/language';

/** What the main process hands to the hidden page that lays out the deck for print. */
export interface PrintJob {
  deck: Deck;
  back: BackColour;
  language: Language;
}
