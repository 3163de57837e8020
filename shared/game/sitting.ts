import { chooseMove, memoryFor, type Strength } from './computer';
import { applyMove, deal, type Outcome, setsWon } from './engine';
import type { Memory } from './memory';
import { nextSeed, type Random, shuffled } from './random';
import { setsInDeck } from './rules';
import type { Game, Move, Rules, Seat, SetNumber, Step } from './types';
import { eventSeenBy, viewOf } from './view';

export interface SittingPlan {
  rules: Rules;
  /** For each seat, whether a person sits there. */
  people: readonly boolean[];
  strength: Strength;
}

/** Returns a function that draws each game's sets, those unseen the longest first. */
export function setDrawer(random: Random): (count: number) => SetNumber[] {
  let waiting: SetNumber[] = [];
  let last: SetNumber[] = [];
  return (count) => {
    if (waiting.length < count) {
      const rest = shuffled([...Array(setsInDeck).keys()], random).filter((set) => !waiting.includes(set));
      waiting = [...waiting, ...rest.toSorted((a, b) => Number(last.includes(a)) - Number(last.includes(b)))];
    }
    last = waiting.splice(0, count);
    return last.toSorted((a, b) => a - b);
  };
}

/** One deal played out, with what each seat remembers of it. A person's memory is perfect: hints draw on it. */
export class Round {
  game: Game;
  readonly opening: Step[];
  readonly askers = new Set<Seat>();
  private readonly memories: Memory[];

  constructor(
    private readonly plan: SittingPlan,
    sets: readonly SetNumber[],
    readonly forehand: Seat,
    private readonly random: Random,
  ) {
    const { rules, people, strength } = plan;
    this.memories = people.map((person) => memoryFor(rules, person ? 'sharp' : strength));
    const dealt = deal({ rules, sets, seats: people.length, forehand, seed: nextSeed(random) });
    this.game = dealt.game;
    this.opening = dealt.steps;
  }

  memoryOf(seat: Seat): Memory {
    const memory = this.memories[seat];
    if (memory === undefined) throw new RangeError(`There is no seat ${seat}.`);
    return memory;
  }

  /** A computer player's move, or the best advice for a person. */
  suggest(seat: Seat): Move {
    const strength = this.plan.people[seat] ? 'sharp' : this.plan.strength;
    return chooseMove(viewOf(this.game, seat), this.memoryOf(seat), strength, this.random);
  }

  /** Null, and nothing changed, when the move is illegal. */
  play(seat: Seat, move: Move): Outcome | null {
    const outcome = applyMove(this.game, seat, move);
    if (outcome === null) return null;
    this.game = outcome.game;
    if (move.kind === 'ask') this.askers.add(seat);
    for (const { event } of outcome.steps) {
      for (const [listener, memory] of this.memories.entries()) memory.observe(eventSeenBy(event, listener));
    }
    return outcome;
  }
}

/** The sets each seat has won over a sitting's rounds. */
export function totals({ people }: SittingPlan, rounds: readonly Round[]): number[] {
  return people.map((_, seat) => rounds.reduce((sum, { game }) => sum + (setsWon(game)[seat] ?? 0), 0));
}

/** The people in playing order, starting after the given seat. */
export function peopleAfter({ people }: SittingPlan, seat: Seat): Seat[] {
  return people.map((_, step) => (seat + 1 + step) % people.length).filter((next) => people[next]);
}

/**
 * Under the printed rules a round can end before someone has had a turn. Among friends the sitting then goes on,
 * with that person as forehand. Null when the sitting is over.
 */
export function nextForehand(plan: SittingPlan, rounds: readonly Round[]): Seat | null {
  const people = peopleAfter(plan, rounds.at(-1)?.forehand ?? -1);
  if (people.length < 2) return null;
  return people.find((seat) => !rounds.some(({ askers }) => askers.has(seat))) ?? null;
}
