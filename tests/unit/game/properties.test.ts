import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chooseMove, isSure, memoryFor, strengths } from '../../../shared/game/computer';
import { applyMove } from '../../../shared/game/engine';
import { pick, seededRandom, shuffled } from '../../../shared/game/random';
import { cardsOf, rulesFor, setOf } from '../../../shared/game/rules';
import { simulate } from '../../../shared/game/simulation';
import { Round, type SittingPlan, setDrawer } from '../../../shared/game/sitting';
import { type Game, levels, type Move, type Step } from '../../../shared/game/types';
import { eventSeenBy, legalMoves, seatToMove, viewOf } from '../../../shared/game/view';

/** Every option varies by itself, so mixtures that the screen never offers are covered too. */
const sittings = fc.record({
  seed: fc.nat(),
  forehand: fc.nat(5),
  plan: fc.record<SittingPlan>({
    people: fc.array(fc.constant(false), { minLength: 3, maxLength: 6 }),
    strength: fc.constantFrom(...strengths),
    rules: fc.record({
      level: fc.constantFrom(...levels),
      setCount: fc.constantFrom(1, 2, 5, 5, 9, 15),
      askOnlyHeld: fc.boolean(),
      layAutomatically: fc.boolean(),
      emptyHandPasses: fc.boolean(),
    }),
  }),
});
type Sitting = typeof sittings extends fc.Arbitrary<infer Value> ? Value : never;

function forEverySitting(numRuns: number, check: (sitting: Sitting) => void): void {
  fc.assert(fc.property(sittings, check), { seed: 1974, numRuns });
}

function roundOf({ plan, seed, forehand }: Sitting): Round {
  const random = seededRandom(seed);
  return new Round(plan, setDrawer(random)(plan.rules.setCount), forehand % plan.people.length, random);
}

/** Half sense and half nonsense, so that games reach odd corners and still get somewhere. */
function* wander(sitting: Sitting, moves: number): Generator<{ game: Game; steps: Step[] }> {
  const round = roundOf(sitting);
  const random = seededRandom(sitting.seed + 1);
  yield { game: round.game, steps: round.opening };
  for (let count = 0, seat = seatToMove(round.game); seat !== null && count < moves; seat = seatToMove(round.game)) {
    yield round.play(seat, random() < 0.5 ? round.suggest(seat) : pick(legalMoves(viewOf(round.game, seat)), random));
    count += 1;
  }
}

/** The rules said a second time, from the whole game and without the engine's list of moves. */
function isAllowed({ rules, hands, phase, turn, sets, laid }: Game, seat: number, move: Move): boolean {
  const hand = hands[seat] ?? [];
  if (move.kind === 'answer') return phase.kind === 'answer' && seat === turn && [0, 1, 2].includes(move.choice);
  if (move.kind === 'give') {
    if (phase.kind !== 'give' || seat !== phase.ask.target || !hand.includes(move.card)) return false;
    return setOf(move.card) === phase.ask.set && (phase.ask.card ?? move.card) === move.card;
  }
  if (phase.kind !== 'ask' || seat !== turn) return false;
  const held = hand.filter((card) => setOf(card) === move.set).length;
  if (move.kind === 'lay') return held === 4;
  if (move.target === seat || !hands[move.target]?.length || held === 4) return false;
  if (!sets.includes(move.set) || laid.some(({ set }) => set === move.set)) return false;
  if (rules.askOnlyHeld && held === 0 && hand.length > 0) return false;
  if (rules.level === 1) return move.card === null;
  return move.card !== null && setOf(move.card) === move.set && !hand.includes(move.card);
}

test('no card is lost or doubled', () => {
  forEverySitting(70, (sitting) => {
    for (const { steps } of wander(sitting, 120)) {
      for (const { game } of steps) {
        const cards = [...game.hands.flat(), ...game.laid.flatMap(({ set }) => cardsOf(set))];
        expect(cards.sort((a, b) => a - b).join()).toBe(game.sets.flatMap(cardsOf).join());
      }
    }
  });
});

test('a move is accepted exactly when the rules allow it, and never alters the game it was made in', () => {
  forEverySitting(80, (sitting) => {
    const random = seededRandom(sitting.seed);
    const near = (most: number) => Math.floor(random() * (most + 2)) - 1;
    for (const { game } of wander(sitting, 60)) {
      const before = JSON.stringify(game);
      for (let tries = 0; tries < 10; tries++) {
        const set = random() < 0.8 ? pick(game.sets, random) : near(15);
        const card = set * 4 + near(4);
        const seat = random() < 0.7 ? (seatToMove(game) ?? 0) : near(6);
        const move = pick<Move>(
          [
            { kind: 'ask', target: near(6), set, card },
            { kind: 'ask', target: near(6), set, card: null },
            { kind: 'give', card },
            { kind: 'lay', set },
            { kind: 'answer', choice: near(3) },
          ],
          random,
        );
        if ((applyMove(game, seat, move) !== null) !== isAllowed(game, seat, move)) {
          expect.fail(`Seat ${seat}, ${JSON.stringify(move)} in ${before}`);
        }
      }
      expect(JSON.stringify(game)).toBe(before);
    }
  });
});

test('no view leaks a hidden card: it is the same however the other hands are dealt', () => {
  forEverySitting(60, (sitting) => {
    const random = seededRandom(sitting.seed);
    for (const { game } of wander(sitting, 50)) {
      const seat = pick([null, ...game.hands.keys()], random);
      const hidden = shuffled(game.hands.filter((_, other) => other !== seat).flat(), random);
      const hands = game.hands.map((hand, other) => (other === seat ? hand : hidden.splice(0, hand.length)));
      expect(viewOf({ ...game, hands, seed: game.seed + 1 }, seat)).toEqual(viewOf(game, seat));
    }
  });
});

test('a card that was not named is seen only by the two it passes between', () => {
  forEverySitting(60, (sitting) => {
    for (const { game, steps } of wander(sitting, 40)) {
      for (const { event } of steps) {
        if (event.kind !== 'gave') continue;
        for (const seat of [null, ...game.hands.keys()]) {
          const sees = game.rules.level > 1 || seat === event.ask.asker || seat === event.ask.target;
          expect(eventSeenBy(event, seat)).toEqual({ ...event, card: sees ? event.card : null });
        }
      }
    }
  });
});

test('a computer player finds a legal move from its own view and what it has heard', () => {
  forEverySitting(40, (sitting) => {
    const { rules, strength } = sitting.plan;
    const memory = memoryFor(rules, strength);
    for (const { game, steps } of wander(sitting, 60)) {
      for (const { event } of steps) memory.observe(eventSeenBy(event, 0));
      if (seatToMove(game) !== 0) continue;
      expect(isAllowed(game, 0, chooseMove(viewOf(game, 0), memory, strength, seededRandom(1)))).toBe(true);
    }
  });
});

test('every game between computer players ends, with every set down', () => {
  forEverySitting(80, (sitting) => {
    const round = roundOf(sitting);
    for (let moves = 0; moves < 10_000 && round.game.phase.kind !== 'over'; moves++) {
      const seat = seatToMove(round.game);
      round.play(seat, round.suggest(seat));
    }
    expect(round.game.phase.kind).toBe('over');
    expect(round.game.laid).toHaveLength(sitting.plan.rules.setCount);
  });
});

test('an ask that a hint calls sure never misses', () => {
  forEverySitting(40, (sitting) => {
    const memory = memoryFor(sitting.plan.rules, 'sharp');
    for (const { game, steps } of wander(sitting, 80)) {
      for (const { event } of steps) memory.observe(eventSeenBy(event, 0));
      if (game.turn !== 0 || game.phase.kind !== 'ask') continue;
      const advice = chooseMove(viewOf(game, 0), memory, 'sharp', seededRandom(1));
      if (advice.kind !== 'ask' || !isSure(advice, viewOf(game, 0), memory)) continue;
      expect(applyMove(game, 0, advice).game.phase.kind).not.toBe('ask');
    }
  });
});

test.each([3, 4, 5, 6])('%i players who forget nothing do not pass the same cards back and forth for ever', (seats) => {
  for (const level of levels) {
    const plan: SittingPlan = { rules: rulesFor('1974', level), people: Array(seats).fill(false), strength: 'sharp' };
    expect(simulate(plan, 'remembers', 4, seats).unfinished).toBe(0);
  }
});
