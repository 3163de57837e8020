import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { z } from 'zod';
import { storageMessages } from '../../shared/i18n/messages/storage';
import { errorCode, setAside, writeDurably } from './durable';
import { formatJson, parseJson } from './json';
import type { Tell } from './notices';
import { createQueue } from './queue';

export interface KeptFile<Value> {
  /** As found at opening: `missing` when there was never a copy, `damaged` when none could be read. */
  found: Value | 'missing' | 'damaged';
  /** Rejects when the value is not safely on disk. */
  write(value: Value): Promise<void>;
}

async function readCopy<Value>(path: string, schema: z.ZodType<Value>): Promise<Value | 'missing' | 'damaged'> {
  try {
    return parseJson(await readFile(path, 'utf8'), schema) ?? 'damaged';
  } catch (error) {
    return ['ENOENT', 'ENOTDIR'].includes(errorCode(error)) ? 'missing' : 'damaged';
  }
}

/** `NAME.json` with a last good copy. Each mends the other, and a damaged one is set aside before it is replaced. */
export async function openKeptFile<Value extends object>(
  folder: string,
  name: string,
  schema: z.ZodType<Value>,
  tell: Tell,
): Promise<KeptFile<Value>> {
  const [firstPath, copyPath] = [join(folder, `${name}.json`), join(folder, `${name}.last-good.json`)];
  const [first, copy] = await Promise.all([readCopy(firstPath, schema), readCopy(copyPath, schema)]);
  const inTurn = createQueue();

  async function replace(path: string, value: Value): Promise<void> {
    if ((await readCopy(path, schema)) === 'damaged') await setAside(path);
    await writeDurably(path, formatJson(value));
  }

  function write(value: Value): Promise<void> {
    return inTurn(async () => {
      await replace(firstPath, value);
      // The value is safe by now, and a copy that lags is mended at the next start.
      await replace(copyPath, value).catch(() => undefined);
    });
  }

  const found = [first, copy].find((each) => typeof each === 'object');
  if (found === undefined) return { found: first === 'missing' && copy === 'missing' ? 'missing' : 'damaged', write };

  if (found !== first) {
    tell({ is: storageMessages.copyUsed.is(`${name}.json`), en: storageMessages.copyUsed.en(`${name}.json`) });
  }
  if (formatJson(first) !== formatJson(copy)) await write(found).catch(() => undefined);
  return { found, write };
}
