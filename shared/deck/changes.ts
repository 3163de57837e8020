import { type Extra, extraPiece, extras } from './pieces';
import type { Deck } from './types';

export const changedFields = [
  'name',
  'scan',
  'text',
  'years',
  'place',
  'credit',
  'accession',
  'cases',
  'gender',
  'statements',
  'note',
  'sources',
  'provenance',
] as const;
export type ChangedField = (typeof changedFields)[number];

/** A place in a set, or one of the extras, that differs between two decks. */
export type DeckChange = { fields: ChangedField[] } & ({ beforeId: string; afterId: string } | { extra: Extra });

function sortedJson(value: unknown): string {
  return JSON.stringify(value, (_, inner) =>
    inner?.constructor === Object ? Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1)) : inner,
  );
}

function differences(
  before: Partial<Record<ChangedField, unknown>>,
  after: Partial<Record<ChangedField, unknown>>,
): ChangedField[] {
  return changedFields.filter((field) => sortedJson(before[field]) !== sortedJson(after[field]));
}

export function deckChanges(before: Deck, after: Deck): DeckChange[] {
  const cards = after.sets.flatMap((set, setIndex) =>
    set.cards.flatMap((card, seat) => {
      const old = before.sets[setIndex]?.cards[seat];
      return old ? [{ beforeId: old.id, afterId: card.id, fields: differences(old, card) }] : [];
    }),
  );
  const others = extras.map((extra) => ({
    extra,
    fields: differences(extraPiece(before, extra), extraPiece(after, extra)),
  }));
  return [...cards, ...others].filter(({ fields }) => fields.length > 0);
}
