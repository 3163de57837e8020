import { drawBody, drawHead, drawShade, type Skin } from './serpent';
import { type Knot, reflected, type Spine, spineThrough } from './spine';
import { type Pass, weave } from './weave';

export interface Serpent {
  /** From neck to tail, around the centre of the design. */
  knots: readonly Knot[];
  skin: Skin;
  mirrored?: boolean;
}

/** How far to either side of a crossing the upper strand is drawn again, at most. */
const OVERPASS_REACH = 34;

function overpasses(passes: readonly Pass[], spine: Spine): [from: number, to: number][] {
  return passes.flatMap(({ distance, over }, index) => {
    const before = passes[index - 1]?.distance ?? -distance;
    const after = passes[index + 1]?.distance ?? 2 * spine.length - distance;
    const from = distance - Math.min(OVERPASS_REACH, (distance - before) / 2);
    const to = distance + Math.min(OVERPASS_REACH, (after - distance) / 2);
    return over ? [[from, to]] : [];
  });
}

/** What is painted of each serpent, bottom layer first. */
const layers: Record<string, (spine: Spine, skin: Skin, passes: readonly Pass[]) => string[]> = {
  bodies: (spine, skin) => [drawBody(spine, 0, spine.length - 1, skin)],
  shades: (spine, skin, passes) =>
    passes.filter(({ over }) => !over).map(({ distance }) => drawShade(spine, distance, skin)),
  overpasses: (spine, skin, passes) => overpasses(passes, spine).map(([from, to]) => drawBody(spine, from, to, skin)),
  heads: (spine, skin) => [drawHead(spine, skin)],
};

function withRoundStrokes(parts: string[]): string {
  return `<g stroke-linecap="round" stroke-linejoin="round">${parts.join('')}</g>`;
}

/** Mirrored serpents repeat each other's long paths, so each is stored once. */
function withSharedPaths(svg: string): string {
  const ids = new Map<string, string>();
  const uses = svg.replace(/<path ([^>]*)d="([^"]{500,})"\/>/g, (_, paint: string, data: string) => {
    if (!ids.has(data)) ids.set(data, `p${ids.size}`);
    return `<use ${paint}href="#${ids.get(data)}"/>`;
  });
  return `<defs>${[...ids].map(([data, id]) => `<path id="${id}" d="${data}"/>`).join('')}</defs>${uses}`;
}

/** One serpent, woven through itself. */
export function drawSerpent(knots: readonly Knot[], skin: Skin): string {
  const spine = spineThrough(knots);
  const passes = weave([spine]).flat();
  return withRoundStrokes(Object.values(layers).flatMap((draw) => draw(spine, skin, passes)));
}

/** The serpents and their twins, half a turn away, woven together around the origin. */
export function drawKnotwork(serpents: readonly Serpent[]): string {
  const strands = serpents.map((serpent) => ({ ...serpent, spine: spineThrough(serpent.knots) }));
  const placed = strands.map(({ spine, mirrored }) => reflected(spine, mirrored ? -1 : 1, 1));
  const passes = weave([...placed, ...placed.map((spine) => reflected(spine, -1, -1))]);
  const knotwork = withRoundStrokes(
    Object.entries(layers).map(([id, draw]) => {
      const parts = strands.map(({ spine, skin, mirrored }, index) => {
        const drawing = draw(spine, skin, passes[index] ?? []).join('');
        return mirrored ? `<g transform="scale(-1 1)">${drawing}</g>` : drawing;
      });
      return `<g id="${id}">${parts.join('')}</g><use href="#${id}" transform="rotate(180)"/>`;
    }),
  );
  return withSharedPaths(knotwork);
}
