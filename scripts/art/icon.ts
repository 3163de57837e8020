import { CARD_STOCK, colourways, goldSkin } from './colours';
import { drawSerpent } from './knotwork';
import type { Knot } from './spine';

// biome-ignore format: one line for each bend
const COIL: Knot[] = [
  [-14, -44, 12], [-32, -44, 12], [-55, -32, 12], [-54, -6, 12], [-26, 4, 12],
  [8, 20, 11.5], [30, 50, 11], [56, 54, 10], [66, 30, 9.5], [46, 10, 9], [16, 24, 8],
  [-10, 54, 7], [-42, 64, 5.5], [-62, 50, 4], [-56, 32, 2.5], [-42, 36, 0.3],
];

export function drawIcon(): string {
  return [
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-100 -100 200 200" width="1024" height="1024">',
    `<rect x="-98" y="-98" width="196" height="196" rx="36" fill="${CARD_STOCK}"/>`,
    `<rect x="-91" y="-91" width="182" height="182" rx="30" fill="${colourways.red.ground}"/>`,
    `<g transform="scale(1.1) translate(-2 2)">${drawSerpent(COIL, goldSkin(colourways.red))}</g>`,
    '</svg>',
  ].join('');
}

/** A Windows icon file: a directory of square pictures, each stored as a PNG. */
export function packIco(pictures: readonly { size: number; png: Buffer }[]): Buffer {
  const directory = Buffer.alloc(6 + 16 * pictures.length);
  directory.writeUInt16LE(1, 2);
  directory.writeUInt16LE(pictures.length, 4);
  let offset = directory.length;
  for (const [index, { size, png }] of pictures.entries()) {
    const entry = directory.subarray(6 + 16 * index);
    entry.fill(size % 256, 0, 2);
    entry.writeUInt16LE(1, 4);
    entry.writeUInt16LE(32, 6);
    entry.writeUInt32LE(png.length, 8);
    entry.writeUInt32LE(offset, 12);
    offset += png.length;
  }
  return Buffer.concat([directory, ...pictures.map(({ png }) => png)]);
}
