import { headingAt, onBody, type Point, type Spine, sampleAt } from './spine';

export interface Skin {
  body: string;
  belly: string;
  /** The scales' engraved lines. */
  line: string;
  outline: string;
}

const OUTLINE = 2;
/** Where the belly plates end and the scales begin, across the body. */
const FLANK = -0.42;
/** A body thinner than this has beads in place of scales. */
const SCALED_RADIUS = 5;
/** The neck's radius in the head's own drawing. */
const NECK_RADIUS = 13;
const SHADE_REACHES = [15, 17, 19, 21, 23, 25.5, 28];

const tenths = (value: number): number => Math.round(value * 10) / 10;

/** Lines or quadratic curves through the points, in relative coordinates, which are half as long. */
function relative(command: 'l' | 'q', points: readonly Point[]): string {
  const rounded = points.map(([x, y]): Point => [tenths(x), tenths(y)]);
  const steps = rounded.slice(1).map(([x, y], index) => {
    const [fromX, fromY] = rounded[command === 'l' ? index : index - (index % 2)] as Point;
    return `${tenths(x - fromX)} ${tenths(y - fromY)}`;
  });
  return `M${rounded[0]?.join(' ')}${command}${steps.join(' ')}`.replace(/\b0\./g, '.').replaceAll(' -', '-');
}

function stations(from: number, to: number, spacing = 3.4): number[] {
  const count = Math.ceil((to - from) / spacing);
  return Array.from({ length: count + 1 }, (_, step) => from + ((to - from) * step) / count);
}

/** The strip between two lines along the body, widened by `margin` on each side. */
function band(spine: Spine, along: number[], inner: number, outer: number, margin = 0): string {
  const out = along.map((at) => onBody(spine, at, inner, -margin));
  const home = along.map((at) => onBody(spine, at, outer, margin)).reverse();
  return `${relative('l', [...out, ...home])}z`;
}

/** Two whole scales, or one between two halves, so that the rows overlap like shingles. */
function scaleRow(spine: Spine, at: number, depth: number, staggered: boolean): string {
  const point = (down: number, column: number): Point =>
    onBody(spine, at + down * depth, FLANK + (column * (1 - FLANK)) / 2);
  const rim = (column: number): Point => point(Number.isInteger(column) === staggered ? 0 : 1, column);
  const curves = [0, 0.5, 1, 1.5].flatMap((column) => {
    const notch = Number.isInteger(column) === staggered ? column : column + 0.5;
    return [point(0.9, notch), rim(column + 0.5)];
  });
  return relative('q', [rim(0), ...curves]);
}

/** Scales, belly plates and beads, spaced from the neck so that any stretch matches the whole. */
function markings(spine: Spine, from: number, to: number, skin: Skin): string {
  let [scales, beads] = ['', ''];
  for (let at = 0, row = 0; at < Math.min(to, spine.length - 12); row++) {
    const { radius } = sampleAt(spine, at);
    const step = radius > SCALED_RADIUS ? Math.max(radius * 0.58, 5) : Math.max(radius * 1.25, 5);
    if (at > from - step * 1.2 && radius > SCALED_RADIUS) {
      scales += scaleRow(spine, at, step, row % 2 === 0);
      scales += relative('l', [onBody(spine, at, -1), onBody(spine, at, FLANK)]);
    } else if (at > from - step * 1.2 && radius > 2.2) {
      beads += `M${onBody(spine, at, 0.28).map(tenths).join(' ')}h.01`;
    }
    at += step;
  }
  return (
    `<path fill="none" stroke="${skin.line}" stroke-width=".95" d="${scales}"/>` +
    `<path stroke="${skin.line}" stroke-width="2" d="${beads}"/>`
  );
}

/** The body between two distances from the neck. */
export function drawBody(spine: Spine, from: number, to: number, skin: Skin): string {
  // Each layer runs a little past the one beneath, so no hairline shows where stretches join.
  const along = (extra: number): number[] =>
    stations(Math.max(from - extra, 0), Math.min(to + extra, spine.length - 1));
  const flank = along(1.8).map((at) => onBody(spine, at, FLANK));
  return [
    `<path fill="${skin.outline}" d="${band(spine, along(0), -1, 1, OUTLINE)}"/>`,
    `<path fill="${skin.body}" d="${band(spine, along(0.6), -1, 1)}"/>`,
    `<path fill="${skin.belly}" d="${band(spine, along(1.2), -1, FLANK)}"/>`,
    `<path fill="none" stroke="${skin.line}" stroke-width=".9" d="${relative('l', flank)}"/>`,
    markings(spine, from, to + 2, skin),
  ].join('');
}

/** The shade on a body where it dives under another: thin washes, since backs may use no filters. */
export function drawShade(spine: Spine, distance: number, skin: Skin): string {
  const washes = SHADE_REACHES.map((reach) => {
    const along = stations(distance - reach, distance + reach, 9);
    return `<path d="${band(spine, along, -1, 1)}"/>`;
  });
  return `<g fill="${skin.outline}" fill-opacity=".04">${washes.join('')}</g>`;
}

/** A head in profile, facing right from a neck at the origin, with the almond eye and curled lip of the Urnes style. */
export function headDrawing(skin: Skin): string {
  const skull =
    'M-2-13C8-13 12-23 30-23c16 0 30 6 44 12 7 3 11 7 9 13-1 4-5 6-7 3-2-4-6-4-12-4L36 4c10 6 20 11 33 12-2 6-11 9-22 8C28 22 16 13-2 13';
  const crest = 'M44-19C32-34 12-35-4-27c-9 4-17 3-21-3 0 12 12 16 25 12 8-3 14-2 20 2z';
  const tongue = 'M38 5c14 2 24 6 36 6 8 0 14 0 19 5m-12-5c5 0 9-1 12-5';
  const outlined = (fill: string, data: string, width = OUTLINE * 2): string =>
    `<path fill="${fill}" stroke="${skin.outline}" stroke-width="${width}" stroke-linecap="butt" paint-order="stroke" d="${data}"/>`;
  return [
    `<path fill="none" stroke="${skin.belly}" stroke-width="2" d="${tongue}"/>`,
    outlined(skin.belly, crest),
    outlined(skin.belly, 'M64 1q2 5-1 10 7-3 8-10zM52 2l2 6 4-6z', 2),
    outlined(skin.body, skull),
    outlined('#fffaf0', 'M21-12c8-7 24-5 37 5-14 5-33 8-37-5z', 3.4),
    `<circle cx="37" cy="-10" r="5.4" fill="${skin.outline}"/><circle cx="38.8" cy="-11.8" r="1.4" fill="#fffaf0"/>`,
    `<path fill="none" stroke="${skin.line}" stroke-width="1.3" d="M-2-13q5 13 0 26M2-13q5 13 0 26M60 19C46 18 36 12 28 13c-10 1-16-6-13-12s11-3 10 2c-1 3-5 3-5 0M63-11q-2 5 1 9M68-9q-2 4 1 7M30-26C16-31 4-25-8-22"/>`,
    `<circle cx="77" cy="-4" r="1.7" fill="${skin.outline}"/>`,
  ].join('');
}

export function drawHead(spine: Spine, skin: Skin): string {
  const { x, y, radius } = sampleAt(spine, 0);
  const turn = (headingAt(spine, 0) * 180) / Math.PI + 180;
  const place = `translate(${tenths(x)} ${tenths(y)}) rotate(${tenths(turn)}) scale(${(radius / NECK_RADIUS).toFixed(2)})`;
  return `<g transform="${place}">${headDrawing(skin)}</g>`;
}
