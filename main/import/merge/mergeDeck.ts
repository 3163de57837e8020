import { findCard } from '../../../shared/deck/lookup';
import type { Card, CardSet, Deck, Quotation, Scannable } from '../../../shared/deck/types';
import type { Row } from '../sheet/rows';
import { words } from '../text';
import { type MergeContext, mergeCard } from './card';
import { checkLetters, updatedLabels, updatedText } from './cells';
import { identifyRows } from './identify';
import { seatRows } from './seating';

function mergePiece<Piece extends Scannable>(stored: Piece, row: Row | undefined, { scans }: MergeContext): Piece {
  if (row === undefined) return stored;
  const scan = scans.get(row.number);
  return { ...stored, ...updatedLabels(row.cells, stored), scan: scan === undefined ? stored.scan : scan };
}

function mergeQuotation(key: 'ruleCard' | 'correctionCard', row: Row | undefined, context: MergeContext): Quotation {
  const stored = context.current[key];
  if (row === undefined) return stored;
  // These two cards are never without their words, so a dash brings the recorded ones back.
  const bundled = context.bundled[key].text;
  const { textIs, textEn } = row.cells;
  const text = textIs === '' ? bundled : updatedText({ is: textIs, en: textEn }, stored.text, bundled);
  checkLetters(row, 'textIs', text.is, context.problems);
  return { ...mergePiece(stored, row, context), text };
}

/** The card that the correction is about, under whatever fuller name a curator gave it, while it is in the deck. */
function correctedCardId(sets: CardSet[], bundled: Deck): string | null {
  const name = findCard(bundled, bundled.correctionCard.cardId)?.card.name;
  if (name === undefined) return null;
  const isNamed = (card: Card): boolean => words(name).every((word) => words(card.name).includes(word));
  return sets.flatMap(({ cards }) => cards).find(isNamed)?.id ?? null;
}

/** The current deck with the sheet's rows laid over it. Meaningless if it adds an error to the context's problems. */
export function mergeDeck(rows: Row[], context: MergeContext): Deck {
  const { current, bundled, problems } = context;
  const { people, extras } = identifyRows(rows, current, problems);
  // Rows that find no place are merged too, so that all their problems are told at once.
  const cards = new Map(people.map((row) => [row, mergeCard(row, context)]));
  const sets = current.sets.map((set) => {
    const seating = seatRows(set, people, problems);
    const seated = (card: Card): Card => {
      const row = seating.get(card);
      return (row && cards.get(row)) ?? card;
    };
    return { ...set, cards: set.cards.map(seated) };
  });
  return {
    ...current,
    sets,
    backs: {
      red: mergePiece(current.backs.red, extras.get('red'), context),
      blue: mergePiece(current.backs.blue, extras.get('blue'), context),
    },
    ruleCard: mergeQuotation('ruleCard', extras.get('ruleCard'), context),
    correctionCard: {
      ...mergeQuotation('correctionCard', extras.get('correctionCard'), context),
      cardId: correctedCardId(sets, bundled),
    },
  };
}
