import { Memory } from './memory';
import { pick, type Random } from './random';
import { cardsPerSet, heldOf } from './rules';
import type { AskMove, Move, Rules, Seat, View } from './types';
import { askableSeats, legalMoves, missingCards } from './view';

export const strengths = ['forgetful', 'attentive', 'sharp'] as const;
export type Strength = (typeof strengths)[number];
export const defaultStrength: Strength = 'attentive';

/** How many asks a player remembers in a five-set game at the first level. */
const spans: Record<Strength, number> = { forgetful: 1, attentive: 2, sharp: Number.POSITIVE_INFINITY };
/** How often a player knows a card it has not seen. Otherwise it guesses. */
const learning: Record<Strength, number> = { forgetful: 0.4, attentive: 0.6, sharp: 0.75 };
/** How much more an ask is worth for a set that is nearly complete. */
const completionBias = 0.7;
/** How often a player who has begun to forget tries any possible ask instead of the likeliest. */
const whim = 0.75;

/** More sets and named cards give more to keep in mind, and the span grows with them. */
export function memoryFor(rules: Rules, strength: Strength): Memory {
  return new Memory(rules, spans[strength] * Math.ceil(rules.setCount / 5) * (rules.level === 1 ? 1 : 4));
}

/** The chance, as far as this player can tell, that the ask is answered with a card. */
export function chanceOf({ target, set, card }: AskMove, view: View, memory: Memory): number {
  const others = askableSeats(view);
  const missing = missingCards(view, set);
  const sought = card ?? missing[0] ?? 0;
  const holder = card === null ? undefined : memory.holderOf(card);
  if (holder !== undefined) return holder === target ? 1 : 0;
  if (card === null && memory.atLeast(target, set) > 0) return 1;

  const weight = (seat: Seat): number => {
    if (memory.lacks(seat, sought)) return 0;
    const placed = missing.filter((other) => memory.holderOf(other) === seat).length;
    const showedInterest = card !== null && memory.atLeast(seat, set) > placed;
    return (view.handSizes[seat] ?? 0) * (showedInterest ? 3 : 1);
  };
  const share = weight(target) / (others.reduce((sum, seat) => sum + weight(seat), 0) || 1);
  if (card !== null) return share;
  const unplaced = missing.length - others.reduce((sum, seat) => sum + memory.atLeast(seat, set), 0);
  return 1 - (1 - share) ** Math.max(0, unplaced);
}

/** A sure card first. Otherwise the likeliest ask. */
function chooseAsk(asks: AskMove[], view: View, memory: Memory, random: Random): AskMove {
  const weighed = asks.map((ask) => {
    const chance = chanceOf(ask, view, memory);
    return { ask, chance, worth: chance * (1 + (completionBias * heldOf(view.hand, ask.set).length) / cardsPerSet) };
  });
  const sure = weighed.filter(({ chance }) => chance === 1);
  const possible = weighed.filter(({ chance }) => chance > 0);
  // Two players who forget could otherwise ask each other the same thing for ever.
  if (sure.length === 0 && possible.length > 0 && memory.hasFaded && random() < whim) return pick(possible, random).ask;
  const candidates = sure.length > 0 ? sure : weighed;
  const most = Math.max(...candidates.map(({ worth }) => worth));
  return pick(
    candidates.filter(({ worth }) => worth === most),
    random,
  ).ask;
}

/** A computer player's move. It is handed its own view and its own memory, and nothing else. */
export function chooseMove(view: View, memory: Memory, strength: Strength, random: Random): Move {
  const moves = legalMoves(view);
  if (view.phase.kind === 'answer') {
    const { card, truth } = view.phase.question;
    const knows = random() < (memory.hasRead(card) ? 0.9 : learning[strength]);
    return knows ? { kind: 'answer', choice: truth } : pick(moves, random);
  }
  const asks = moves.filter((move) => move.kind === 'ask');
  return (
    moves.find((move) => move.kind === 'lay') ??
    (asks.length > 0 ? chooseAsk(asks, view, memory, random) : pick(moves, random))
  );
}
