import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { isSure } from '../../../../shared/game/computer';
import { computerDelay, eventDuration } from '../../../../shared/game/pace';
import { isPersonToken, type PlayerToken } from '../../../../shared/game/setup';
import type { Round } from '../../../../shared/game/sitting';
import type {
  AskMove,
  CardNumber,
  Game,
  GameEvent,
  Move,
  Seat,
  SetNumber,
  Step,
  View,
} from '../../../../shared/game/types';
import { eventSeenBy, missingCards, seatToMove, setsInPlay, viewOf } from '../../../../shared/game/view';
import type { Clock } from './clock';

/** The set that is spread out in place of the hand, and the card picked in it. */
export interface Selection {
  set: SetNumber;
  card: CardNumber | null;
}

export interface Told {
  id: number;
  event: GameEvent;
}

const exchangesKept = 3;

function isWorthRemembering(event: GameEvent): boolean {
  return event.kind === 'missed' || event.kind === 'gave' || (event.kind === 'answered' && !event.correct);
}

/** One round as the screen shows it: the engine's steps played one at a time, and what the player has picked. */
export class Match {
  /** What is being shown. Null between events, when someone is to move. */
  readonly showing = signal<Told | null>(null);
  /** The last few exchanges as an onlooker saw them, oldest first. */
  readonly talk = signal<Told[]>([]);
  readonly selection = signal<Selection | null>(null);
  readonly hint = signal<{ ask: AskMove; sure: boolean } | null>(null);
  /** Whose hand is face up. A lone visitor's always is. */
  readonly viewer: Signal<Seat | null>;
  readonly view: ReadonlySignal<View>;
  /** The person whom the game is waiting for. */
  readonly awaited: ReadonlySignal<Seat | null>;
  readonly amongFriends: boolean;
  private readonly shown: Signal<Game>;
  private queue: Step[];
  private eventCount = 0;

  constructor(
    private readonly round: Round,
    readonly players: readonly PlayerToken[],
    private readonly clock: Clock,
    private readonly onEnd: () => void,
  ) {
    this.amongFriends = players.filter(isPersonToken).length > 1;
    this.viewer = signal(this.amongFriends ? null : players.findIndex(isPersonToken));
    this.shown = signal(round.game);
    this.view = computed(() => viewOf(this.shown.value, this.viewer.value));
    this.awaited = computed(() => {
      const seat = this.showing.value ? null : seatToMove(this.shown.value);
      return seat !== null && this.isPerson(seat) ? seat : null;
    });
    this.queue = [...round.opening];
    this.advance();
  }

  readonly isPerson = (seat: Seat): boolean => {
    const token = this.players[seat];
    return token !== undefined && isPersonToken(token);
  };

  /** True once no person can be asked or get the turn again. */
  get onlyComputersLeft(): boolean {
    const { handSizes, turn } = this.view.value;
    return !this.isPerson(turn) && handSizes.every((size, seat) => size === 0 || !this.isPerson(seat));
  }

  /** A person's move. It does nothing unless the game is waiting for exactly such a move. */
  move(move: Move): void {
    const seat = this.awaited.value;
    if (seat !== null) this.play(seat, move);
  }

  /** Among friends, the person who was asked can give a card without showing their hand. */
  giveUnseen(): void {
    const seat = this.awaited.value;
    if (seat !== null && this.round.game.phase.kind === 'give') this.play(seat, this.round.suggest(seat));
  }

  uncover(): void {
    batch(() => {
      this.viewer.value = this.awaited.value ?? this.viewer.value;
      this.spreadAskedSet();
    });
  }

  select(set: SetNumber | null, card: CardNumber | null = null): void {
    const view = this.view.value;
    const missing = set === null || view.rules.level === 1 ? [] : missingCards(view, set);
    batch(() => {
      this.hint.value = null;
      this.selection.value = set === null ? null : { set, card: missing.length === 1 ? (missing[0] ?? null) : card };
    });
  }

  showHint(): void {
    const seat = this.awaited.value;
    const move = seat === null || seat !== this.viewer.value ? null : this.round.suggest(seat);
    batch(() => {
      if (move?.kind === 'lay') this.select(move.set);
      if (move?.kind !== 'ask' || seat === null) return;
      this.select(move.set, move.card);
      this.hint.value = { ask: move, sure: isSure(move, this.view.value, this.round.memoryOf(seat)) };
    });
  }

  /** Cuts short whatever is being shown, or a computer player's thought. */
  hurry(): void {
    if (this.showing.value === null) {
      this.clock.hurry();
      return;
    }
    this.clock.rest();
    this.advance();
  }

  skipToResult(): void {
    batch(() => {
      while (this.onlyComputersLeft && this.round.game.phase.kind !== 'over') this.hurry();
      while (this.round.game.phase.kind === 'over' && this.showing.value) this.hurry();
    });
  }

  private play(seat: Seat, move: Move): void {
    const outcome = this.round.play(seat, move);
    if (outcome === null) return;
    this.queue = [...outcome.steps];
    this.advance();
  }

  private advance(): void {
    const step = this.queue.shift();
    batch(() => {
      this.hint.value = null;
      if (step) this.show(step);
      else this.awaitMove();
    });
  }

  private show({ event, game }: Step): void {
    const id = this.eventCount++;
    this.shown.value = game;
    this.showing.value = { id, event: eventSeenBy(event, this.viewer.value) };
    if (isWorthRemembering(event)) {
      this.talk.value = [...this.talk.value, { id, event: eventSeenBy(event, null) }].slice(-exchangesKept);
    }
    const selected = this.selection.value?.set;
    if (selected !== undefined && !setsInPlay(game).includes(selected)) this.selection.value = null;
    const duration = eventDuration(event, this.isPerson);
    if (duration === null) this.clock.rest();
    else this.clock.wait(duration, () => this.advance());
  }

  private awaitMove(): void {
    const { game } = this.round;
    const seat = seatToMove(game);
    const finished = this.showing.value?.event;
    this.shown.value = game;
    this.showing.value = null;
    if (seat === null) {
      this.clock.rest();
      this.onEnd();
      return;
    }
    if (finished && 'ask' in finished && game.phase.kind === 'ask') {
      // The spread stays open while its card travels, and closes when the exchange is over.
      const { asker, target } = finished.ask;
      if (asker === this.viewer.value || (target === this.viewer.value && finished.kind === 'gave')) this.select(null);
    }
    const viewerPlaysOn = this.viewer.value === (this.isPerson(seat) ? seat : game.turn);
    if (this.amongFriends && !viewerPlaysOn) {
      this.viewer.value = null;
      this.select(null);
    }
    this.spreadAskedSet();
    if (this.isPerson(seat)) this.clock.rest();
    else if (computerDelay(game) === 0) this.play(seat, this.round.suggest(seat));
    else this.clock.wait(computerDelay(game), () => this.play(seat, this.round.suggest(seat)));
  }

  private spreadAskedSet(): void {
    const { phase } = this.round.game;
    if (phase.kind === 'give' && phase.ask.target === this.viewer.value) this.select(phase.ask.set);
  }
}
