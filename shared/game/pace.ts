import type { GameEvent, Seat, View } from './types';

/** Milliseconds. The screen and the simulation both read these, so the measured pace is the real one. */
export const pace = {
  deal: 2000,
  thinking: 600,
  personAsks: 900,
  computerAsks: 1500,
  miss: 1500,
  flight: 700,
  handOver: 1200,
  readingQuestion: 3000,
  cardShown: 5000,
  setShown: 3500,
  pass: 1800,
  end: 900,
} as const;

/** How long an event stays on the screen. Null means until a person taps. */
export function eventDuration(event: GameEvent, isPerson: (seat: Seat) => boolean): number | null {
  switch (event.kind) {
    case 'dealt':
      return pace.deal;
    case 'asked':
      return isPerson(event.ask.asker) ? pace.personAsks : pace.computerAsks;
    case 'missed':
      return pace.miss;
    case 'answered':
      return isPerson(event.ask.asker) ? null : pace.cardShown;
    case 'gave':
      return pace.handOver;
    case 'laid':
      return isPerson(event.seat) ? null : pace.setShown;
    case 'passed':
      return pace.pass;
    case 'ended':
      return pace.end;
  }
}

/** How long a computer player takes over its move. */
export function computerDelay({ phase }: Pick<View, 'phase'>): number {
  if (phase.kind === 'give') return 0;
  return phase.kind === 'answer' ? pace.readingQuestion : pace.thinking;
}
