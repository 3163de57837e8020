import type { UsageFigures, UsagePeriod, UsageYear } from '../../shared/bridge/staff';
import type { VisitRecord } from '../../shared/bridge/visitor';

export interface CountedVisit extends VisitRecord {
  /** Of the month. */
  day: number;
}

function figures(visits: CountedVisit[]): UsageFigures {
  const stays = Float64Array.from(visits, (visit) => visit.seconds).sort();
  const middle = (stays.length - 1) / 2;
  const inIcelandic = visits.filter((visit) => visit.language === 'is').length;
  return {
    visits: visits.length,
    medianSeconds: Math.round(((stays[Math.floor(middle)] ?? 0) + (stays[Math.ceil(middle)] ?? 0)) / 2),
    languages: { is: inIcelandic, en: visits.length - inIcelandic },
    gamesBegun: visits.reduce((sum, visit) => sum + visit.gamesBegun, 0),
    gamesFinished: visits.reduce((sum, visit) => sum + visit.gamesFinished, 0),
  };
}

function period(visits: CountedVisit[]): UsagePeriod {
  const readers = new Map<string, number>();
  for (const visit of visits) for (const cardId of visit.cardsRead) readers.set(cardId, (readers.get(cardId) ?? 0) + 1);
  const cards = [...readers].map(([cardId, count]) => ({ cardId, visits: count }));
  return { ...figures(visits), cards: cards.sort((a, b) => b.visits - a.visits || (a.cardId < b.cardId ? -1 : 1)) };
}

export function summariseYear(year: number, months: CountedVisit[][]): Omit<UsageYear, 'years'> {
  return {
    year,
    ...period(months.flat()),
    months: months.map((visits, month) => ({
      ...period(visits),
      days: Array.from({ length: new Date(year, month + 1, 0).getDate() }, (_, index) =>
        figures(visits.filter((visit) => visit.day === index + 1)),
      ),
    })),
  };
}
