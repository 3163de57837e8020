import { createHash } from 'node:crypto';
import type { Scan } from '../../../shared/deck/types';
import { bytesAt } from './bytesAt';

export const scanFilePattern = /^[0-9a-f]{24}-(small|medium|full)\.jpg$/;

export function fingerprint(bytes: Uint8Array): string {
  return createHash('sha256').update(bytes).digest('hex').slice(0, 24);
}

/** A scan is named by the fingerprint of its full copy, so versions share files and no cache can be stale. */
export function scanNamed(id: string, width: number, height: number): Scan {
  return { small: `${id}-small.jpg`, medium: `${id}-medium.jpg`, full: `${id}-full.jpg`, width, height };
}

export function isWholeJpeg(bytes: Buffer): boolean {
  return bytes.length >= 4 && bytes.readUInt16BE(0) === 0xffd8 && bytes.readUInt16BE(bytes.length - 2) === 0xffd9;
}

/** Finds a file that is missing, zeroed or cut off from its two ends alone, which is quick enough for every start. */
export function isWholeScanFile(path: string): boolean {
  try {
    return isWholeJpeg(Buffer.concat([bytesAt(path, 0, 2), bytesAt(path, -2, 2)]));
  } catch {
    return false;
  }
}
