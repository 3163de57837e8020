import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Metadata, Sharp } from 'sharp';
import type { Scan } from '../../../shared/deck/types';
import { bytesAt } from '../../storage/decks/bytesAt';
import { fingerprint, isWholeJpeg, scanNamed } from '../../storage/decks/scanFiles';
import { writeDurably } from '../../storage/durable';
import { limits, megabyte } from '../limits';
import { sharp } from './imageLibrary';

export type PictureFault = 'pictureIsHeic' | 'pictureFormat' | 'pictureDamaged' | 'pictureTooLarge';

/** The long side in pixels and the JPEG quality of each copy. */
export const copies = {
  full: { side: 4096, quality: 90 },
  medium: { side: 1400, quality: 85 },
  small: { side: 560, quality: 82 },
};

/** Above any full copy, since an exported one is recognised by its bytes. */
const largestKeptAsItIs = 24 * megabyte;

// Each scan is used once, so the library's cache would only hold memory, and files on the stick, to no purpose.
sharp.cache(false);

/** By content. The library reads more than this, including SVG, which can draw in other files. */
function formatOf(start: Buffer): 'jpeg' | 'other' | PictureFault {
  const [hex, text] = [start.toString('hex'), start.toString('latin1')];
  if (hex.startsWith('ffd8ff')) return 'jpeg';
  if (/^(89504e47|49492[ab]00|4d4d002[ab]|52494646.{8}57454250)/.test(hex)) return 'other';
  if (/^.{4}ftyp(hei|hev|mif1|msf1)/s.test(text)) return 'pictureIsHeic';
  return start.every((byte) => byte === 0) ? 'pictureDamaged' : 'pictureFormat';
}

/** A copy that was cut short can have its full length, with zeros for the rest, and those decode without complaint. */
function endsInZeros(path: string): boolean {
  const end = bytesAt(path, -65_536, 65_536);
  const last = end.findLastIndex((byte) => byte !== 0);
  return end.length - last > 64 && !(end[last - 1] === 0xff && end[last] === 0xd9);
}

function suitsTheScreen({ space, orientation = 1, width, height }: Metadata): boolean {
  return ['srgb', 'b-w'].includes(space) && orientation === 1 && Math.max(width, height) <= copies.full.side;
}

function fitted(image: Sharp, side: number): Sharp {
  return image.resize(side, side, { fit: 'inside', withoutEnlargement: true });
}

interface Converted {
  scan: Scan;
  files: Record<keyof typeof copies, Buffer>;
}

/** Decodes the scan once, upright and in sRGB, and makes every copy from those pixels. */
async function convert(path: string, jpeg: Buffer | null): Promise<Converted | PictureFault> {
  const metadata = await sharp(path, { limitInputPixels: false, failOn: 'error' }).metadata();
  if (metadata.width * metadata.height > limits.scanMegapixels * 1e6) return 'pictureTooLarge';
  const { data, info } = await fitted(sharp(path, { autoOrient: true, failOn: 'error' }), copies.full.side)
    .flatten({ background: '#fff' })
    .toColourspace('srgb')
    .raw({ depth: 'uchar' })
    .toBuffer({ resolveWithObject: true });
  const { width, height, channels } = info;
  const encode = ({ side, quality }: typeof copies.full): Promise<Buffer> =>
    fitted(sharp(data, { raw: { width, height, channels } }), side)
      .jpeg({ quality })
      .toBuffer();

  // A JPEG that needs nothing done is kept as it is, so it loses nothing on its way between kiosks.
  const full = jpeg && isWholeJpeg(jpeg) && suitsTheScreen(metadata) ? jpeg : await encode(copies.full);
  const files = { full, medium: await encode(copies.medium), small: await encode(copies.small) };
  return { scan: scanNamed(fingerprint(full), width, height), files };
}

async function read(path: string, known: Scan[]): Promise<Converted | Scan | PictureFault> {
  const { size } = await stat(path);
  if (size > limits.scanMegabytes * megabyte) return 'pictureTooLarge';
  const format = formatOf(bytesAt(path, 0, 16));
  if (format === 'other') return convert(path, null);
  if (format !== 'jpeg') return format;
  if (endsInZeros(path)) return 'pictureDamaged';
  if (size > largestKeptAsItIs) return convert(path, null);

  const bytes = await readFile(path);
  const { full } = scanNamed(fingerprint(bytes), 0, 0);
  return known.find((scan) => scan.full === full) ?? convert(path, bytes);
}

/** Writes a picture's three copies to `staging`, unless it is a known scan. Rejects only if that write fails. */
export async function importPicture(path: string, staging: string, known: Scan[]): Promise<Scan | PictureFault> {
  const result = await read(path, known).catch(() => 'pictureDamaged' as const);
  if (typeof result === 'string' || !('files' in result)) return result;
  const sizes = Object.keys(copies) as (keyof typeof copies)[];
  await Promise.all(sizes.map((size) => writeDurably(join(staging, result.scan[size]), result.files[size])));
  return result.scan;
}
