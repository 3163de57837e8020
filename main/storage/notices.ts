import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import type { Notice } from '../../shared/bridge/staff';
import type { Localized } from '../../shared/i18n/language';
import { setAside, writeDurably } from './durable';
import { formatJson, parseJson } from './json';
import { createQueue } from './queue';

export type Tell = (text: Localized) => void;

/** What staff should hear about. A notice stays, across restarts, until they clear it. */
export interface Notices {
  add: Tell;
  /** Newest first. */
  list(): Notice[];
  clear(): Promise<void>;
}

const mostKept = 30;
const fileSchema = z.object({
  version: z.literal(1),
  notices: z.array(z.object({ at: z.number(), text: z.object({ is: z.string(), en: z.string() }) })),
});

export async function openNotices(folder: string, log: (line: string) => void): Promise<Notices> {
  const path = join(folder, 'notices.json');
  const text = await readFile(path, 'utf8').catch(() => null);
  const stored = text === null ? null : parseJson(text, fileSchema);
  const inTurn = createQueue();
  let notices = stored?.notices ?? [];
  let damaged = text !== null && stored === null;

  async function save(): Promise<void> {
    try {
      if (damaged) await setAside(path);
      damaged = false;
      await writeDurably(path, formatJson({ version: 1, notices }));
    } catch {
      // The notice may well be that the disk is full. It is still shown until the next restart.
    }
  }

  return {
    add(text) {
      log(text.en);
      notices = [{ at: Date.now(), text }, ...notices.filter((old) => old.text.en !== text.en)].slice(0, mostKept);
      void inTurn(save);
    },
    list: () => notices,
    clear() {
      notices = [];
      return inTurn(save);
    },
  };
}
