import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { createIdle } from '../../../renderer/app/idle';
import { Clock } from '../../../renderer/screens/play/model/clock';
import { Match } from '../../../renderer/screens/play/model/match';
import { pace } from '../../../shared/game/pace';
import { seededRandom } from '../../../shared/game/random';
import { planFor, quickGame, type Setup } from '../../../shared/game/setup';
import { Round, setDrawer } from '../../../shared/game/sitting';
import { legalMoves } from '../../../shared/game/view';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function table(choices: Partial<Setup> = {}, seed = 1) {
  const after = (milliseconds: number, action: () => void) => {
    const timer = setTimeout(action, milliseconds);
    return () => clearTimeout(timer);
  };
  const seen = { reset: false, endings: 0, dialog: false };
  const idle = createIdle({ after, seconds: () => 60, end: () => (seen.reset = true) });
  const clock = new Clock({ after, holdIdle: idle.hold }, () => seen.dialog);
  const setup = { ...quickGame, ...choices };
  const plan = planFor(setup);
  const random = seededRandom(seed);
  const round = new Round(plan, setDrawer(random)(plan.rules.setCount), 0, random);
  const match = new Match(round, setup.players, clock, () => seen.endings++);
  clock.run(true);
  return { match, round, clock, idle, seen };
}

/** What tapping the first control that moves play on does. */
function tapFirst(match: Match): void {
  if (match.awaited.value === null) match.hurry();
  else if (match.viewer.value === null) match.uncover();
  else match.move(legalMoves(match.view.value)[0]);
}

test('a move made twice, or made while something is shown, counts once', () => {
  const { match, round } = table();
  const [move] = legalMoves(match.view.value);
  const dealt = round.game;
  match.move(move);
  expect(round.game).toBe(dealt);
  vi.advanceTimersByTime(pace.deal);
  match.move(move);
  const asked = round.game;
  match.move(move);
  expect(asked).not.toBe(dealt);
  expect(round.game).toBe(asked);
});

test('the game stands still while another screen or a dialog is shown', () => {
  const { match, clock, seen } = table();
  clock.run(false);
  vi.advanceTimersByTime(10_000);
  clock.run(true);
  seen.dialog = true;
  vi.advanceTimersByTime(10_000);
  expect(match.showing.value?.event.kind).toBe('dealt');
  seen.dialog = false;
  vi.advanceTimersByTime(pace.deal);
  expect(match.awaited.value).toBe(0);
});

test('a game that waits for a visitor who has left is reset after the usual time', () => {
  const { seen } = table();
  vi.advanceTimersByTime(pace.deal + 79_000);
  expect(seen.reset).toBe(false);
  vi.advanceTimersByTime(1000);
  expect(seen.reset).toBe(true);
});

test('watching computer players holds off the idle warning, but not for ever', () => {
  const { clock, idle, seen } = table();
  const playOn = () => clock.wait(1000, playOn);
  playOn();
  vi.advanceTimersByTime(170_000);
  expect(idle.warning.value).toBeNull();
  vi.advanceTimersByTime(30_000);
  expect(seen.reset).toBe(true);
});

test.each<Partial<Setup>>([
  {},
  { level: 2 },
  { level: 3 },
  { variant: '1974' },
  { players: ['puffin', 'fox', 'huginn'] },
])('always taking the first move finishes the game, once: %j', (choices) => {
  for (let seed = 0; seed < 8; seed++) {
    const { match, seen } = table(choices, seed);
    for (let taps = 0; taps < 20_000 && seen.endings === 0; taps++) tapFirst(match);
    vi.advanceTimersByTime(10_000);
    expect(seen.endings).toBe(1);
  }
});

test('among friends a hand is face up only from its owner’s tap until someone else must act', () => {
  for (let seed = 0; seed < 20; seed++) {
    const { match, round, seen } = table({ players: ['puffin', 'fox', 'whale', 'huginn'] }, seed);
    while (seen.endings === 0) {
      const [awaited, viewer] = [match.awaited.value, match.viewer.value];
      if (awaited !== null && viewer !== null) expect(viewer).toBe(awaited);
      if (match.showing.value === null && round.game.phase.kind === 'ask' && round.game.turn === 3) {
        expect(match.view.value.hand).toEqual([]);
      }
      if (awaited !== null && viewer === awaited) match.move(round.suggest(awaited));
      else tapFirst(match);
      if (awaited === null || viewer !== null) expect([null, viewer]).toContain(match.viewer.value);
    }
  }
});

test('a visitor who is out of cards can skip to the result', () => {
  const skipped = [...Array(20).keys()].filter((seed) => {
    const { match, seen } = table({}, seed);
    while (seen.endings === 0 && !match.onlyComputersLeft) tapFirst(match);
    if (seen.endings > 0) return false;
    match.skipToResult();
    expect(seen.endings).toBe(1);
    return true;
  });
  expect(skipped.length).toBeGreaterThan(0);
});
