import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import deck from '../../../resources/deck/deck.json' with { type: 'json' };

const cardIds = deck.sets.flatMap((set) => set.cards.map((card) => card.id));

/** Fills a user-data folder with invented visits for whole years, up to and including this one. */
export function writeCounts(userData: string, years: number, visitsADay: number): number {
  const folder = join(userData, 'usage');
  mkdirSync(folder, { recursive: true });
  const thisYear = new Date().getFullYear();
  let total = 0;
  for (let year = thisYear - years + 1; year <= thisYear; year++) {
    for (let month = 1; month <= 12; month++) {
      const lines: string[] = [];
      for (let day = 1; day <= new Date(year, month, 0).getDate(); day++) {
        const visits = Math.round(visitsADay * (1 + 0.4 * Math.sin(day * 0.9) - 0.4 * Math.cos(month / 2)));
        for (let visit = 0; visit < visits; visit++) {
          const turn = visit * 7 + day * 13 + month;
          const line = {
            version: 1,
            day,
            seconds: 15 + (turn % 240),
            language: turn % 5 < 3 ? 'is' : 'en',
            gamesBegun: turn % 2,
            gamesFinished: turn % 6 === 1 || turn % 6 === 3 ? 1 : 0,
            cardsRead: [...new Set([cardIds[turn % cardIds.length], cardIds[(turn * turn) % cardIds.length]])],
          };
          lines.push(`${JSON.stringify(line)}\n`);
        }
      }
      writeFileSync(join(folder, `${year}-${String(month).padStart(2, '0')}.jsonl`), lines.join(''));
      total += lines.length;
    }
  }
  return total;
}
