import { CARD_STOCK, type Colourway, GOLD, goldSkin, paleSkin } from './colours';
import { drawKnotwork } from './knotwork';
import type { Knot } from './spine';

/** One of the four serpents, measured from the card's centre. The others are its reflections. */
// biome-ignore format: one line for each bend
const COIL: Knot[] = [
  [-110, -268, 14.5], [-136, -268, 15], [-174, -254, 15.5], [-188, -220, 16], [-168, -185, 16],
  [-120, -166, 16], [-60, -141, 16], [0, -100, 16], [45, -52, 15.5], [80, 0, 15],
  [108, 27, 14.5], [146, 27, 14], [174, 0, 13.5], [192, -54, 13], [185, -120, 12.5],
  [146, -180, 11.5], [96, -210, 11], [44, -207, 10.5], [0, -178, 10], [-44, -128, 9.5],
  [-80, -86, 8.5], [-110, -61, 8], [-141, -62, 7.5], [-154, -90, 7.2], [-137, -118, 7], [-104, -116, 6.6],
  [-72, -87, 6], [-38, -57, 5.4], [-14, -36, 4.4], [-11, -16, 3.5], [-27, -8, 2.6], [-38, -19, 1.6], [-30, -29, 0.2],
];

function frame(width: number, height: number, radius: number, paint: string): string {
  return `<rect x="${-width / 2}" y="${-height / 2}" width="${width}" height="${height}" rx="${radius}" ${paint}/>`;
}

/** A fine lattice that gives the ground the look of woven cloth. */
function cloth({ deep }: Colourway): string {
  return `<pattern id="cloth" width="10" height="10" patternUnits="userSpaceOnUse"><path d="M0 0l10 10M10 0L0 10" stroke="${deep}" stroke-width=".9" opacity=".3"/></pattern>`;
}

/** A three-leaved knot in each corner. */
function corners(): string {
  const knot = 'M0-15A13 13 0 0 0 13 7.5 13 13 0 0 0-13 7.5 13 13 0 0 0 0-15z';
  const knots = [-1, 1].flatMap((x) =>
    [-1, 1].map((y) => `<path transform="scale(${x} ${y}) translate(197 297) rotate(135)" d="${knot}"/>`),
  );
  return `<g fill="none" stroke="${GOLD}" stroke-width="2" stroke-linejoin="round">${knots.join('')}</g>`;
}

export function drawBack(colourway: Colourway): string {
  const serpents = [
    { knots: COIL, skin: goldSkin(colourway) },
    { knots: COIL, skin: paleSkin(colourway), mirrored: true },
  ];
  return [
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 500 700"><g transform="translate(250 350)">',
    cloth(colourway),
    frame(500, 700, 26, `fill="${CARD_STOCK}"`),
    frame(464, 664, 13, `fill="${colourway.ground}"`),
    frame(432, 632, 5, 'fill="url(#cloth)"'),
    frame(446, 646, 8, `fill="none" stroke="${GOLD}" stroke-width="2.5"`),
    frame(434, 634, 4, `fill="none" stroke="${GOLD}" stroke-width=".8"`),
    corners(),
    drawKnotwork(serpents),
    '</g></svg>\n',
  ].join('');
}
