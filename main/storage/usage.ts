import { open, readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import type { UsageYear } from '../../shared/bridge/staff';
import type { VisitRecord } from '../../shared/bridge/visitor';
import { languages } from '../../shared/i18n/language';
import { storageMessages } from '../../shared/i18n/messages/storage';
import { errorCode, explainFailedWrite, removeUnfinishedWrites, setAside, writeDurably } from './durable';
import { parseJson } from './json';
import type { Tell } from './notices';
import { createQueue } from './queue';
import { type CountedVisit, summariseYear } from './usageSummary';

export const visitSchema = z.object({
  seconds: z.number().min(0),
  language: z.enum(languages),
  gamesBegun: z.int().min(0),
  gamesFinished: z.int().min(0),
  cardsRead: z.array(z.string().max(200)).max(5000),
}) satisfies z.ZodType<VisitRecord>;

const lineSchema = z.object({ version: z.literal(1), day: z.int().min(1).max(31), ...visitSchema.shape });
const monthPattern = /^\d{4}-(0[1-9]|1[0-2])$/;
const mostUnsaved = 10_000;

/** The text of each month's file, by `YYYY-MM`. */
export type UsageBackup = Record<string, string>;

export interface UsageStore {
  /** Keeps the date, but not the time of day, which could point to a person. */
  record(visit: VisitRecord, when?: Date): Promise<void>;
  /** Reads that year's files alone, so it costs the same however many years are kept. */
  readYear(year: number): Promise<UsageYear>;
  /** Sets damage in the newest month aside: that is the file a power cut can hurt. */
  checkLatest(): Promise<void>;
  backup(): Promise<UsageBackup>;
  /** Adds the visits that are missing here, so restoring twice, or an old backup, loses and doubles nothing. */
  restore(backup: UsageBackup): Promise<void>;
}

function monthKey(year: number, month: number): string {
  return `${String(year).padStart(4, '0')}-${String(month + 1).padStart(2, '0')}`;
}

function formatLines(visits: CountedVisit[]): string {
  return visits.map((visit) => `${JSON.stringify({ version: 1, ...visit })}\n`).join('');
}

function parseLines(text: string): { visits: CountedVisit[]; damaged: number } {
  // A power cut leaves runs of zeros, and a whole line may follow one directly.
  const lines = text.replace(/\0+/g, '?\n').split('\n');
  const parsed = lines.filter((line) => line.trim() !== '').map((line) => parseJson(line, lineSchema));
  const visits = parsed.filter((visit) => visit !== null);
  // A month's file is made with its first line in it, so an empty one has lost something.
  return { visits, damaged: text === '' ? 1 : parsed.length - visits.length };
}

function missingFrom(present: CountedVisit[], wanted: CountedVisit[]): CountedVisit[] {
  const unmatched = new Map<string, number>();
  for (const line of present.map((visit) => formatLines([visit]))) unmatched.set(line, (unmatched.get(line) ?? 0) + 1);
  return wanted.filter((visit) => {
    const line = formatLines([visit]);
    const left = unmatched.get(line) ?? 0;
    unmatched.set(line, left - 1);
    return left <= 0;
  });
}

async function appendLines(path: string, lines: string): Promise<void> {
  const file = await open(path, 'r+').catch((error) => (errorCode(error) === 'ENOENT' ? null : Promise.reject(error)));
  if (file === null) return writeDurably(path, lines);
  try {
    const { size } = await file.stat();
    const { buffer: last } = await file.read(Buffer.alloc(1), 0, 1, Math.max(0, size - 1));
    // After a line that was cut off, start a new one.
    const bytes = Buffer.from(last.toString() === '\n' ? lines : `\n${lines}`);
    try {
      for (let done = 0; done < bytes.length; ) {
        done += (await file.write(bytes, done, bytes.length - done, size + done)).bytesWritten;
      }
      await file.datasync();
    } catch (error) {
      // The caller tries these lines again, so none of them may stay.
      await file.truncate(size);
      throw error;
    }
  } finally {
    await file.close();
  }
}

/** One file a month in `usage/`, one line a visit. Opening it reads nothing. */
export function openUsage(dataFolder: string, tell: Tell): UsageStore {
  const folder = join(dataFolder, 'usage');
  const pathOf = (month: string): string => join(folder, `${month}.jsonl`);
  const inTurn = createQueue();
  let unsaved: { month: string; visit: CountedVisit }[] = [];

  const unsavedIn = (month: string): CountedVisit[] =>
    unsaved.filter((each) => each.month === month).map(({ visit }) => visit);

  async function listMonths(): Promise<string[]> {
    const names = await readdir(folder).catch(() => []);
    const months = [...names.map((name) => name.replace(/\.jsonl$/, '')), ...unsaved.map(({ month }) => month)];
    return [...new Set(months)].filter((month) => monthPattern.test(month)).sort();
  }

  async function readMonth(month: string): Promise<CountedVisit[]> {
    const path = pathOf(month);
    const text = await readFile(path, 'utf8').catch(() => '\n');
    const { visits, damaged } = parseLines(text);
    if (damaged > 0) {
      const name = `${month}.jsonl`;
      tell({ is: storageMessages.linesDamaged.is(name, damaged), en: storageMessages.linesDamaged.en(name, damaged) });
      await setAside(path)
        .then(() => writeDurably(path, formatLines(visits) || '\n'))
        .catch(() => undefined);
    }
    return [...visits, ...unsavedIn(month)];
  }

  async function saveUnsaved(): Promise<void> {
    try {
      for (const month of new Set(unsaved.map((each) => each.month))) {
        await appendLines(pathOf(month), formatLines(unsavedIn(month)));
        unsaved = unsaved.filter((each) => each.month !== month);
      }
    } catch (error) {
      tell(explainFailedWrite(error, storageMessages.countsNotSaved));
    }
  }

  return {
    record: ({ seconds, language, gamesBegun, gamesFinished, cardsRead }, when = new Date()) =>
      inTurn(() => {
        const visit = {
          day: when.getDate(),
          seconds: Math.round(seconds),
          language,
          gamesBegun,
          gamesFinished,
          cardsRead: [...new Set(cardsRead)].sort(),
        };
        unsaved = [...unsaved.slice(1 - mostUnsaved), { month: monthKey(when.getFullYear(), when.getMonth()), visit }];
        return saveUnsaved();
      }),
    readYear: (year) =>
      inTurn(async () => {
        const months: CountedVisit[][] = [];
        for (let month = 0; month < 12; month += 1) months.push(await readMonth(monthKey(year, month)));
        const years = new Set([year, ...(await listMonths()).map((month) => Number(month.slice(0, 4)))]);
        return { ...summariseYear(year, months), years: [...years].sort((a, b) => a - b) };
      }),
    checkLatest: () =>
      inTurn(async () => {
        await removeUnfinishedWrites(folder);
        const latest = (await listMonths()).at(-1);
        if (latest !== undefined) await readMonth(latest);
      }),
    backup: () =>
      inTurn(async () => {
        const backup: UsageBackup = {};
        for (const month of await listMonths()) backup[month] = formatLines(await readMonth(month));
        return backup;
      }),
    restore: (backup) =>
      inTurn(async () => {
        for (const [month, text] of Object.entries(backup).filter(([month]) => monthPattern.test(month))) {
          const missing = missingFrom(await readMonth(month), parseLines(text).visits);
          if (missing.length > 0) await appendLines(pathOf(month), formatLines(missing));
        }
      }),
  };
}
