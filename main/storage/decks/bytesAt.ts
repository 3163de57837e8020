import { closeSync, fstatSync, openSync, readSync } from 'node:fs';

/** A few bytes of a file. A negative position counts from its end. */
export function bytesAt(path: string, position: number, length: number): Buffer {
  const file = openSync(path, 'r');
  try {
    const start = position < 0 ? Math.max(0, fstatSync(file).size + position) : position;
    const bytes = Buffer.alloc(length);
    return bytes.subarray(0, readSync(file, bytes, 0, length, start));
  } finally {
    closeSync(file);
  }
}
