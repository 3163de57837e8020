import { winners } from './engine';
import { computerDelay, eventDuration } from './pace';
import { pick, type Random, seededRandom } from './random';
import { nextForehand, Round, type SittingPlan, setDrawer, totals } from './sitting';
import type { Move, Seat, Step, View } from './types';
import { legalMoves, seatToMove, viewOf } from './view';

export const visitorStyles = ['remembers', 'random'] as const;
export type VisitorStyle = (typeof visitorStyles)[number];

/** What a person is allowed for each ask, answer, hand-over, uncovering and tap to go on. */
const decisionMilliseconds = 5000;
/** No real game comes near this. It turns a game that never ends into a figure. */
const moveLimit = 20_000;

export interface Figures {
  medianAsks: number;
  p95Asks: number;
  medianSeconds: number;
  p95Seconds: number;
  medianRounds: number;
  /** Shares of all sittings, from 0 to 1. The wins are those of the first seat. */
  outrightWins: number;
  sharedWins: number;
  someoneNeverAsks: number;
  someoneNeverAsksInFirstRound: number;
  unfinished: number;
}

interface Tally {
  asks: number;
  milliseconds: number;
}

function setIn(move: Move): number {
  return 'set' in move ? move.set : -1;
}

/** Taps as a finger would: any set, then anything that set offers. */
function randomMove(view: View, random: Random): Move {
  const moves = legalMoves(view);
  const set = pick([...new Set(moves.map(setIn))], random);
  return pick(
    moves.filter((move) => setIn(move) === set),
    random,
  );
}

function playRound(round: Round, plan: SittingPlan, style: VisitorStyle, random: Random, tally: Tally): void {
  const isPerson = (seat: Seat): boolean => plan.people[seat] === true;
  const handsAreCovered = plan.people.filter(Boolean).length > 1;
  const watch = (steps: Step[]): void => {
    for (const { event } of steps) tally.milliseconds += eventDuration(event, isPerson) ?? decisionMilliseconds;
  };
  watch(round.opening);
  let previous: Seat | null = null;
  for (let moves = 0; moves < moveLimit; moves += 1) {
    const seat = seatToMove(round.game);
    if (seat === null) return;
    const uncovers = handsAreCovered && seat !== previous && round.game.phase.kind === 'ask';
    tally.milliseconds += isPerson(seat) ? decisionMilliseconds * (uncovers ? 2 : 1) : computerDelay(round.game);
    const move =
      isPerson(seat) && style === 'random' ? randomMove(viewOf(round.game, seat), random) : round.suggest(seat);
    if (move.kind === 'ask') tally.asks += 1;
    if (isPerson(seat) || move.kind !== 'give') previous = seat;
    watch(round.play(seat, move)?.steps ?? []);
  }
}

function playSitting(plan: SittingPlan, style: VisitorStyle, random: Random): Tally & { rounds: Round[] } {
  const drawSets = setDrawer(random);
  const sitting = { asks: 0, milliseconds: 0, rounds: [] as Round[] };
  for (let forehand: Seat | null = 0; forehand !== null; forehand = nextForehand(plan, sitting.rounds)) {
    const round = new Round(plan, drawSets(plan.rules.setCount), forehand, random);
    sitting.rounds.push(round);
    playRound(round, plan, style, random, sitting);
    if (round.game.phase.kind !== 'over') break;
  }
  return sitting;
}

function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? 0;
}

export function simulate(plan: SittingPlan, style: VisitorStyle, games: number, seed: number): Figures {
  const random = seededRandom(seed);
  const someoneSilent = (rounds: Round[]): boolean =>
    plan.people.some((person, seat) => person && !rounds.some(({ askers }) => askers.has(seat)));
  const sittings = Array.from({ length: games }, () => {
    const { asks, milliseconds, rounds } = playSitting(plan, style, random);
    return {
      asks,
      seconds: Math.round(milliseconds / 1000),
      rounds: rounds.length,
      best: winners(totals(plan, rounds)),
      silent: someoneSilent(rounds),
      silentAtFirst: someoneSilent(rounds.slice(0, 1)),
      unfinished: rounds.some(({ game }) => game.phase.kind !== 'over'),
    };
  });
  type Sitting = (typeof sittings)[number];
  const share = (test: (sitting: Sitting) => boolean): number => sittings.filter(test).length / games;
  const each = (figure: 'asks' | 'seconds' | 'rounds'): number[] => sittings.map((sitting) => sitting[figure]);
  return {
    medianAsks: percentile(each('asks'), 0.5),
    p95Asks: percentile(each('asks'), 0.95),
    medianSeconds: percentile(each('seconds'), 0.5),
    p95Seconds: percentile(each('seconds'), 0.95),
    medianRounds: percentile(each('rounds'), 0.5),
    outrightWins: share(({ best }) => best.length === 1 && best[0] === 0),
    sharedWins: share(({ best }) => best.length > 1 && best.includes(0)),
    someoneNeverAsks: share(({ silent }) => silent),
    someoneNeverAsksInFirstRound: share(({ silentAtFirst }) => silentAtFirst),
    unfinished: share(({ unfinished }) => unfinished),
  };
}
