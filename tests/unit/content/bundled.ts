import bundled from '../../../resources/deck/deck.json';
import type { Deck } from '../../../shared/deck/types';

export const deck = bundled as Deck;
export const cards = deck.sets.flatMap((set) => set.cards);

export function cardNamed(name: string) {
  const card = cards.find((candidate) => candidate.name === name);
  if (!card) throw new Error(`No card is named ${name}`);
  return card;
}

export function wordsOf(text: string) {
  return text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}
