// What the attract screen shows at each beat. One card turns at a time, which keeps the processor nearly idle.
import { type PlacedCard, placedCards } from '../../../shared/deck/lookup';
import type { Deck } from '../../../shared/deck/types';

export const beatMilliseconds = 4000;
const beatsPerScene = 12;
const places = 5;
/** Shares no factor with 60, so every card comes round, and neighbours are of different sets. */
const cardStride = 17;

export interface Slot {
  /** Null is a back. */
  shown: PlacedCard | null;
  was: PlacedCard | null;
  turning: boolean;
}

/** Each scene puts the title, cards and buttons somewhere new, so nothing burns in. Drifts run from -1 to 1. */
export interface Scene {
  index: number;
  cardsFirst: boolean;
  driftX: number;
  driftY: number;
}

export function tableauAt(deck: Deck, beat: number, offset: number): { slots: Slot[]; scene: Scene } {
  const cards = placedCards(deck);
  // Turn n happens at place 2n mod 5. Every third turn shows a back, so one or two are always in view.
  const turnedUp = (turn: number): PlacedCard | null =>
    (turn + 3 * places) % 3 === 1 ? null : (cards[((turn + offset + 2 * places) * cardStride) % cards.length] ?? null);

  const slots: Slot[] = [];
  for (let turn = beat - places + 1; turn <= beat; turn++) {
    slots[(2 * (turn + places)) % places] = {
      shown: turnedUp(turn),
      was: turnedUp(turn - places),
      turning: turn === beat && beat % beatsPerScene !== 0,
    };
  }

  const index = Math.floor(beat / beatsPerScene);
  return {
    slots,
    scene: { index, cardsFirst: index % 2 === 1, driftX: Math.sin(index * 1.3), driftY: Math.sin(index * 2.1) },
  };
}
