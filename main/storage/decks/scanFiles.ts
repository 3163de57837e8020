import { createHash } from 'node:crypto';
import { closeSync, openSync, readSync } from 'node:fs';
import type { Scan } from '../../../shared/deck/types';
import { bytesAt } from './bytesAt';

export const scanFilePattern = /^[0-9a-f]{24}-(small|medium|full)\.jpg$/;

const fingerprintLength = 24;

export function fingerprint(bytes: Uint8Array): string {
  return createHash('sha256').update(bytes).digest('hex').slice(0, fingerprintLength);
}

/** The same, through one small buffer. */
export function fingerprintOfFile(path: string): string {
  const [hash, chunk, file] = [createHash('sha256'), Buffer.alloc(65_536), openSync(path, 'r')];
  try {
    for (let length = readSync(file, chunk); length > 0; length = readSync(file, chunk))
      hash.update(chunk.subarray(0, length));
    return hash.digest('hex').slice(0, fingerprintLength);
  } finally {
    closeSync(file);
  }
}

/** A scan is named by the fingerprint of its full copy, so versions share files and no cache can be stale. */
export function scanNamed(id: string, width: number, height: number): Scan {
  return { small: `${id}-small.jpg`, medium: `${id}-medium.jpg`, full: `${id}-full.jpg`, width, height };
}

/** Finds a file that is missing, zeroed or cut off from its two ends alone, which is quick enough for every start. */
export function isWholeScanFile(path: string): boolean {
  try {
    return bytesAt(path, 0, 2).toString('hex') === 'ffd8' && bytesAt(path, -2, 2).toString('hex') === 'ffd9';
  } catch {
    return false;
  }
}
