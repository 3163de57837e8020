import type { Card, CardSet, Deck } from './types';

export interface PlacedCard {
  card: Card;
  set: CardSet;
}

export function placedCards(deck: Deck): PlacedCard[] {
  return deck.sets.flatMap((set) => set.cards.map((card) => ({ card, set })));
}

export function findCard(deck: Deck, cardId: string | null): PlacedCard | undefined {
  return placedCards(deck).find(({ card }) => card.id === cardId);
}
