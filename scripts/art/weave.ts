import { gap, type Spine } from './spine';

/** One strand's way through a crossing. */
export interface Pass {
  distance: number;
  over: boolean;
}

interface Meeting {
  distance: number;
  over?: boolean;
  /** The passes that must do the opposite: the other strand here, and the neighbours on this one. */
  opposites: Meeting[];
}

/** For each spine, its crossings from neck to tail, strictly alternating. Throws if the layout allows no such weave. */
export function weave(spines: readonly Spine[]): Pass[][] {
  const strands = spines.map((spine) => ({ spine, meetings: [] as Meeting[] }));
  for (const [index, a] of strands.entries()) {
    for (const b of strands.slice(index)) {
      for (const [alongA, alongB] of crossings(a.spine, b.spine)) {
        const onA: Meeting = { distance: alongA, opposites: [] };
        const onB: Meeting = { distance: alongB, opposites: [onA] };
        onA.opposites.push(onB);
        a.meetings.push(onA);
        b.meetings.push(onB);
      }
    }
  }
  for (const { meetings } of strands) {
    meetings.sort((a, b) => a.distance - b.distance);
    for (const [index, meeting] of meetings.entries()) {
      meeting.opposites.push(...[meetings[index - 1], meetings[index + 1]].filter((next) => next !== undefined));
    }
  }
  return strands.map(({ meetings }) =>
    meetings.map((meeting) => {
      if (meeting.over === undefined) settle(meeting, true);
      return { distance: meeting.distance, over: meeting.over === true };
    }),
  );
}

function settle(meeting: Meeting, over: boolean): void {
  if (meeting.over === over) return;
  if (meeting.over !== undefined) {
    throw new Error('The strands cannot alternate: every loop must enclose an even number of heads and tails.');
  }
  meeting.over = over;
  for (const opposite of meeting.opposites) settle(opposite, !over);
}

function crossings(a: Spine, b: Spine): [number, number][] {
  const found: [number, number][] = [];
  for (const [i, p] of a.entries()) {
    for (const [j, q] of b.entries()) {
      if (gap(p, q) > 1 || (a === b && j < i + 10)) continue;
      const known = found.some(([alongA, alongB]) => Math.abs(alongA - i) < 8 && Math.abs(alongB - j) < 8);
      if (!known) found.push([i, j]);
    }
  }
  return found;
}
