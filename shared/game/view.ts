import { cardsOf, cardsPerSet, choicesPerQuestion, countOf, heldOf } from './rules';
import type { CardNumber, Game, GameEvent, Move, Seat, SetNumber, Table, View } from './types';

export function viewOf(game: Game, seat: Seat | null): View {
  const { rules, sets, laid, turn, phase, hands } = game;
  const hand = seat === null ? [] : (hands[seat] ?? []);
  return { rules, sets, laid, turn, phase, seat, hand, handSizes: hands.map((cards) => cards.length) };
}

/** A card that nobody named passes face down: only the two who held it know which it was. */
export function eventSeenBy(event: GameEvent, seat: Seat | null): GameEvent {
  if (event.kind !== 'gave' || seat === event.ask.asker || seat === event.ask.target) return event;
  return { ...event, card: event.ask.card };
}

/** Who must move next. */
export function seatToMove({ phase, turn }: Table): Seat | null {
  if (phase.kind === 'over') return null;
  return phase.kind === 'give' ? phase.ask.target : turn;
}

export function setsInPlay({ sets, laid }: Table): SetNumber[] {
  return sets.filter((set) => !laid.some((down) => down.set === set));
}

export function completeSets({ sets }: Table, hand: readonly CardNumber[]): SetNumber[] {
  return sets.filter((set) => countOf(hand, set) === cardsPerSet);
}

/** In playing order, from the asker's left. */
export function askableSeats({ handSizes, turn }: View): Seat[] {
  const seats = handSizes.map((_, step) => (turn + step) % handSizes.length);
  return seats.filter((seat) => seat !== turn && handSizes[seat] !== 0);
}

export function askableSets(view: View): SetNumber[] {
  // An empty hand that keeps the turn may ask for anything, or it would have no move.
  const fewest = view.rules.askOnlyHeld && view.hand.length > 0 ? 1 : 0;
  return setsInPlay(view).filter((set) => {
    const held = countOf(view.hand, set);
    return held >= fewest && held < cardsPerSet;
  });
}

export function missingCards(view: View, set: SetNumber): CardNumber[] {
  return cardsOf(set).filter((card) => !view.hand.includes(card));
}

/** Worked out from the view alone, so the list can give nothing away. `onlySet` leaves out asks for other sets. */
export function legalMoves(view: View, onlySet?: SetNumber): Move[] {
  const { phase, hand, rules } = view;
  if (view.seat === null || seatToMove(view) !== view.seat) return [];
  if (phase.kind === 'answer') {
    return Array.from({ length: choicesPerQuestion }, (_, choice) => ({ kind: 'answer', choice }));
  }
  if (phase.kind === 'give') {
    const cards = phase.ask.card === null ? heldOf(hand, phase.ask.set) : [phase.ask.card];
    return cards.map((card) => ({ kind: 'give', card }));
  }
  const moves = completeSets(view, hand).map((set): Move => ({ kind: 'lay', set }));
  const targets = askableSeats(view);
  for (const set of askableSets(view)) {
    if (onlySet !== undefined && set !== onlySet) continue;
    for (const card of rules.level === 1 ? [null] : missingCards(view, set)) {
      for (const target of targets) moves.push({ kind: 'ask', target, set, card });
    }
  }
  return moves;
}
