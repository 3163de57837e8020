import { signal } from '@preact/signals';
import { seededRandom } from '../../../../shared/game/random';
import { planFor, quickGame, type Setup } from '../../../../shared/game/setup';
import { nextForehand, peopleAfter, Round, setDrawer } from '../../../../shared/game/sitting';
import type { Seat } from '../../../../shared/game/types';
import type { Visit } from '../../../ui/context';
import { Clock } from './clock';
import { Match } from './match';

export interface Sitting {
  setup: Setup;
  rounds: readonly Round[];
}

/** A visit's games: the one under way, the last one finished, and what is chosen for the next. */
export class Play {
  readonly choices = signal<Setup>(quickGame);
  readonly match = signal<Match | null>(null);
  readonly finished = signal<Sitting | null>(null);
  /** Which of the collected sets the result screen shows. It outlasts a trip to a card. */
  readonly resultPage = signal(0);
  readonly clock: Clock;
  private readonly random = seededRandom(crypto.getRandomValues(new Uint32Array(1))[0] ?? 0);
  private readonly drawSets = setDrawer(this.random);

  constructor(private readonly visit: Visit) {
    this.clock = new Clock(visit, () => document.querySelector('dialog[open]') !== null);
  }

  start(setup: Setup): void {
    this.choices.value = setup;
    this.deal({ setup, rounds: [] }, 0);
  }

  /** The sitting's next round if one is owed, or else a new sitting with the next person as forehand. */
  playOn(sitting: Sitting, level = sitting.setup.level): void {
    const { setup, rounds } = sitting;
    const owed = nextForehand(planFor(setup), rounds);
    if (owed !== null) {
      this.deal(sitting, owed);
      return;
    }
    this.choices.value = { ...setup, level };
    this.deal({ setup: this.choices.value, rounds: [] }, peopleAfter(planFor(setup), rounds[0]?.forehand ?? 0)[0] ?? 0);
  }

  private deal({ setup, rounds }: Sitting, forehand: Seat): void {
    const plan = planFor(setup);
    const round = new Round(plan, this.drawSets(plan.rules.setCount), forehand, this.random);
    this.match.value = new Match(round, setup.players, this.clock, () => {
      this.finished.value = { setup, rounds: [...rounds, round] };
      this.resultPage.value = 0;
      this.visit.tally({ kind: 'gameFinished' });
      this.visit.replace({ screen: 'result' });
      this.clear();
    });
    this.visit.abandonGame.value = () => this.clear();
    this.visit.tally({ kind: 'gameBegun' });
  }

  private clear(): void {
    this.clock.rest();
    this.match.value = null;
    this.visit.abandonGame.value = null;
  }
}

export function createPlay(visit: Visit): Play {
  return new Play(visit);
}
