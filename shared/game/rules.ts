import type { CardNumber, Level, Rules, SetNumber } from './types';

export const setsInDeck = 15;
export const cardsPerSet = 4;
export const choicesPerQuestion = 3;
/** With two seats the forehand never misses. */
export const fewestSeats = 3;
export const mostSeats = 6;

export const variants = ['quick', '1974'] as const;
export type Variant = (typeof variants)[number];

export function rulesFor(variant: Variant, level: Level): Rules {
  const quick = variant === 'quick';
  return {
    level,
    setCount: quick ? 5 : setsInDeck,
    askOnlyHeld: quick,
    layAutomatically: quick,
    emptyHandPasses: quick,
  };
}

export function setOf(card: CardNumber): SetNumber {
  return Math.floor(card / cardsPerSet);
}

export function cardsOf(set: SetNumber): CardNumber[] {
  return [0, 1, 2, 3].map((position) => set * cardsPerSet + position);
}

export function heldOf(hand: readonly CardNumber[], set: SetNumber): CardNumber[] {
  return hand.filter((card) => setOf(card) === set);
}

export function countOf(hand: readonly CardNumber[], set: SetNumber): number {
  let count = 0;
  for (const card of hand) if (setOf(card) === set) count += 1;
  return count;
}
