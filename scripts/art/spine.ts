export type Point = readonly [x: number, y: number];

/** A point that a serpent passes through, and half its thickness there. */
export type Knot = readonly [x: number, y: number, radius: number];

interface Sample {
  x: number;
  y: number;
  radius: number;
}

/** A serpent's centre line from neck to tail, one sample per unit of length. */
export type Spine = readonly Sample[];

const SAMPLES_PER_SPAN = 24;
const SMOOTHING_PASSES = 150;

export function sampleAt(spine: Spine, distance: number): Sample {
  const at = Math.min(Math.max(distance, 0), spine.length - 1);
  return blend(spine[Math.floor(at)] as Sample, spine[Math.ceil(at)] as Sample, at % 1);
}

/** The direction from neck to tail, in radians. */
export function headingAt(spine: Spine, distance: number): number {
  const [before, after] = [sampleAt(spine, distance - 1), sampleAt(spine, distance + 1)];
  return Math.atan2(after.y - before.y, after.x - before.x);
}

/** A point on the body: `across` runs from -1 (belly) to 1 (back), and `margin` adds plain units to it. */
export function onBody(spine: Spine, distance: number, across: number, margin = 0): Point {
  const { x, y, radius } = sampleAt(spine, distance);
  const heading = headingAt(spine, distance);
  const offset = across * radius + margin;
  return [x - Math.sin(heading) * offset, y + Math.cos(heading) * offset];
}

export function spineThrough(knots: readonly Knot[]): Spine {
  const points = knots.map(([x, y, radius]) => ({ x, y, radius }));
  let line = evenlySpaced(points.slice(1).flatMap((_, span) => curve(points, span)));
  for (let pass = 0; pass < SMOOTHING_PASSES; pass++) line = smoothed(line);
  return evenlySpaced(line);
}

export function reflected(spine: Spine, scaleX: number, scaleY: number): Spine {
  return spine.map(({ x, y, radius }) => ({ x: x * scaleX, y: y * scaleY, radius }));
}

export function gap(a: Sample, b: Sample): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

function blend(a: Sample, b: Sample, share: number): Sample {
  const mix = (key: keyof Sample): number => a[key] + (b[key] - a[key]) * share;
  return { x: mix('x'), y: mix('y'), radius: mix('radius') };
}

/** One span as a cubic Bézier whose handles follow the neighbouring knots. */
function curve(points: Spine, span: number): Sample[] {
  const [from, to] = [sampleAt(points, span), sampleAt(points, span + 1)];
  const handle = (index: number, sign: number): Sample => {
    const { x, y, radius } = sampleAt(points, index);
    const [heading, reach] = [headingAt(points, index), sign * 0.36 * gap(from, to)];
    return { x: x + Math.cos(heading) * reach, y: y + Math.sin(heading) * reach, radius };
  };
  const [leave, arrive] = [handle(span, 1), handle(span + 1, -1)];
  return Array.from({ length: SAMPLES_PER_SPAN }, (_, step) => {
    const t = step / SAMPLES_PER_SPAN;
    const middle = blend(leave, arrive, t);
    const point = blend(blend(blend(from, leave, t), middle, t), blend(middle, blend(arrive, to, t), t), t);
    return { ...point, radius: blend(from, to, t).radius };
  });
}

function smoothed(line: Spine): Sample[] {
  return line.map((point, index) => {
    const [before, after] = [line[index - 1], line[index + 1]];
    return before && after ? blend(point, blend(before, after, 0.5), 0.5) : point;
  });
}

function evenlySpaced(line: Spine): Sample[] {
  const result: Sample[] = [];
  let ahead = 0;
  for (let index = 1; index < line.length; index++) {
    const [from, to] = [sampleAt(line, index - 1), sampleAt(line, index)];
    const length = gap(from, to);
    for (; ahead < length; ahead++) result.push(blend(from, to, ahead / length));
    ahead -= length;
  }
  return result;
}
