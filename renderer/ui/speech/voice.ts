import type { ReadonlySignal, Signal } from '@preact/signals';
import type { Sentence } from '../../../shared/bridge/speech';

export interface Line extends Sentence {
  /** Where it stands on the screen, to be marked while it is read. */
  range?: Range;
  /** The address of the museum's own recording, which is played instead. */
  recording?: string;
}

/** All that a visit says. A reset silences it. */
export interface Voice {
  /** False where staff have switched speech off. */
  readonly offered: ReadonlySignal<boolean>;
  /** Cards and games are told without being asked. */
  readonly readAloud: Signal<boolean>;
  /** The spoken mode. */
  readonly byEar: Signal<boolean>;
  readonly volume: ReadonlySignal<number>;
  /** What is being said, or is about to be. Null in silence. */
  readonly line: ReadonlySignal<Line | null>;
  /** Keeps within the ceiling that staff have set. */
  setVolume(volume: number): void;
  /** Cuts short whatever is being said. */
  say(lines: Line[]): void;
  /** Waits for its turn. */
  add(lines: Line[]): void;
  stop(): void;
  /** Has lines made ready in spare moments, the likeliest first, in place of those given before. */
  prepare(lines: Line[]): void;
}
