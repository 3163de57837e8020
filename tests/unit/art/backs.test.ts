import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { drawBack } from '../../../scripts/art/back';
import { colourways } from '../../../scripts/art/colours';
import { spineThrough } from '../../../scripts/art/spine';
import { weave } from '../../../scripts/art/weave';

const read = (path) => readFileSync(new URL(`../../../resources/${path}`, import.meta.url));
const pixels = (picture) => picture.resize(100, 140).flatten().raw().toBuffer();
const meanDifference = (a, b) => a.reduce((sum, value, index) => sum + Math.abs(value - b[index]), 0) / a.length;
const strand = (...points) => spineThrough(points.map(([x, y]) => [x, y, 5]));

describe.each(Object.entries(colourways))('the %s back', { timeout: 60_000 }, (name, colourway) => {
  const svg = read(`art/backs/${name}.svg`);

  test('is what the script draws', () => {
    expect(svg.toString().trim() === drawBack(colourway).trim(), 'run `npm run art`').toBe(true);
  });

  test('looks the same upside down, and the same as its small copy', async () => {
    const picture = await sharp(svg).png().toBuffer();
    const small = await sharp(read(`art/backs/${name}-small.webp`))
      .png()
      .toBuffer();
    const upright = await pixels(sharp(picture));
    expect(meanDifference(upright, await pixels(sharp(picture).rotate(180)))).toBeLessThan(2);
    expect(meanDifference(upright, await pixels(sharp(small)))).toBeLessThan(6);
  });
});

describe('weaving', () => {
  test('takes each strand over and under in turn, opposite to the strand it meets', () => {
    const line = strand([-50, 0], [350, 0]);
    const wave = strand([0, -50], [100, 50], [200, -50], [300, 50]);
    expect(weave([line, wave]).map((passes) => passes.map((pass) => pass.over))).toEqual([
      [true, false, true],
      [false, true, false],
    ]);
  });

  test('refuses a tail that ends inside a loop', () => {
    const loop = strand([-150, 100], [60, -40], [0, -140], [-60, -40], [150, 100]);
    expect(() => weave([loop, strand([0, -70], [0, -250])])).toThrow('cannot alternate');
  });
});

test('the Windows icon holds a picture of each size it lists', async () => {
  const ico = read('icons/icon.ico');
  const sizes = [];
  for (let index = 0; index < ico.readUInt16LE(4); index++) {
    const entry = ico.subarray(6 + 16 * index);
    const start = entry.readUInt32LE(12);
    const { width } = await sharp(ico.subarray(start, start + entry.readUInt32LE(8))).metadata();
    expect(width).toBe(entry[0] || 256);
    sizes.push(width);
  }
  expect(sizes).toEqual(expect.arrayContaining([16, 32, 48, 256]));
});
