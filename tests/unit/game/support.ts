import { readFileSync } from 'node:fs';
import type { Deck } from '../../../shared/deck/types';
import { applyMove } from '../../../shared/game/engine';
import { rulesFor, setOf, type Variant } from '../../../shared/game/rules';
import type { Game, Level, Move } from '../../../shared/game/types';
import { seatToMove } from '../../../shared/game/view';

export function bundledDeck(): Deck {
  return JSON.parse(readFileSync(new URL('../../../resources/deck/deck.json', import.meta.url), 'utf8'));
}

/** A game with these hands and the first seat to ask. Cards 0–3 are set 0, cards 4–7 set 1, and so on. */
export function gameWith(hands: number[][], variant: Variant = '1974', level: Level = 1): Game {
  const sets = [...new Set(hands.flat().map(setOf))].sort((a, b) => a - b);
  return { rules: rulesFor(variant, level), sets, hands, laid: [], turn: 0, phase: { kind: 'ask' }, seed: 1 };
}

/** Plays each move for whoever is to move. */
export function after(game: Game, ...moves: Move[]): Game {
  return moves.reduce((current, move) => {
    const outcome = applyMove(current, seatToMove(current), move);
    if (outcome === null) throw new Error(`Refused: ${JSON.stringify(move)}`);
    return outcome.game;
  }, game);
}

export const ask = (target: number, set: number): Move => ({ kind: 'ask', target, set, card: null });
export const askFor = (target: number, card: number): Move => ({ kind: 'ask', target, set: setOf(card), card });
export const give = (card: number): Move => ({ kind: 'give', card });
export const lay = (set: number): Move => ({ kind: 'lay', set });
