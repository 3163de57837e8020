import { defaultStrength, type Strength } from './computer';
import { fewestSeats, mostSeats, rulesFor, type Variant } from './rules';
import type { SittingPlan } from './sitting';
import type { Level } from './types';

export const personTokens = ['puffin', 'fox', 'whale', 'sheep', 'seal', 'falcon'] as const;
export const computerTokens = ['huginn', 'muninn', 'geri', 'freki', 'sleipnir'] as const;
export type PlayerToken = (typeof personTokens)[number] | (typeof computerTokens)[number];

/** What the visitors choose before a game. */
export interface Setup {
  variant: Variant;
  level: Level;
  strength: Strength;
  /** In seat order, people first. */
  players: readonly PlayerToken[];
}

export const quickGame: Setup = {
  variant: 'quick',
  level: 1,
  strength: defaultStrength,
  players: ['puffin', 'huginn', 'muninn'],
};

export function isPersonToken(token: PlayerToken): boolean {
  return personTokens.some((person) => person === token);
}

export function planFor({ variant, level, strength, players }: Setup): SittingPlan {
  return { rules: rulesFor(variant, level), people: players.map(isPersonToken), strength };
}

export type SeatingRefusal = 'tooFew' | 'tooMany' | 'nobody';

/** Seats or unseats a player. Computer players make room for a person, and fill in for one who leaves. */
export function togglePlayer(players: readonly PlayerToken[], token: PlayerToken): PlayerToken[] | SeatingRefusal {
  const next = players.includes(token) ? players.filter((other) => other !== token) : [...players, token];
  const people = next.filter(isPersonToken);
  const computers = next.filter((player) => !isPersonToken(player));
  if (people.length === 0) return 'nobody';
  if (isPersonToken(token)) {
    const standIns = computerTokens.filter((computer) => !computers.includes(computer));
    const seats = Math.min(mostSeats, Math.max(fewestSeats, next.length));
    return [...people, ...computers, ...standIns].slice(0, seats);
  }
  if (next.length < fewestSeats) return 'tooFew';
  return next.length > mostSeats ? 'tooMany' : [...people, ...computers];
}
