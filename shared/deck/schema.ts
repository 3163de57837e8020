import * as z from 'zod';
import type { Localized } from '../i18n/language';
import { deckSchemaMessages as reasons } from '../i18n/messages/deckSchema';
import { placedCards } from './lookup';
import { type Deck, origins } from './types';

const setsInDeck = 15;
const cardsInSet = 4;

export interface DeckProblem {
  /** Like `sets[2].cards[1].name`. Empty when the value as a whole is no deck. */
  path: string;
  reason: Localized;
}

export type DeckResult = { ok: true; deck: Deck } | { ok: false; problems: DeckProblem[] };

function because(reason: Localized): { params: { reason: Localized } } {
  return { params: { reason } };
}

function fill<Values extends unknown[]>(
  message: Record<keyof Localized, (...values: Values) => string>,
  ...values: Values
): Localized {
  return { is: message.is(...values), en: message.en(...values) };
}

function exactly<Item extends z.ZodType>(item: Item, count: number, reason: typeof reasons.setCount): z.ZodArray<Item> {
  return z.array(item).superRefine((items, context) => {
    if (items.length !== count) context.addIssue({ code: 'custom', ...because(fill(reason, count, items.length)) });
  });
}

const filled = z.string().refine((text) => text.trim() !== '', because(reasons.empty));
const localized = z.object({ is: z.string(), en: z.string() });
const inSomeLanguage = localized.refine(({ is, en }) => `${is}${en}`.trim() !== '', because(reasons.empty));
// These names are joined to a folder and put in URLs, so nothing that could leave either gets through.
const fileName = z
  .string()
  .refine((name) => /^[\p{L}\p{N}_][\p{L}\p{N}_.-]*$/u.test(name), because(reasons.notFileName));
const pixels = z.int().refine((size) => size > 0, because(reasons.notPositive));
const origin = z.enum(origins);

const scannable = z.object({
  scan: z.object({ small: fileName, medium: fileName, full: fileName, width: pixels, height: pixels }).nullable(),
  credit: z.string(),
  accession: z.string(),
});

const card = z.object({
  id: filled,
  name: filled,
  gender: z.enum(['m', 'f']).nullable(),
  cases: z.object({ accusative: z.string(), dative: z.string(), genitive: z.string() }),
  years: localized,
  span: z
    .object({ from: z.int(), to: z.int(), approximate: z.boolean() })
    .refine(({ from, to }) => from <= to, because(reasons.spanBackwards))
    .nullable(),
  place: z.string(),
  text: localized,
  note: localized.nullable(),
  statements: z.object({ true: z.array(localized), false: z.array(localized) }),
  emblem: z.object({ name: fileName, caption: localized }).nullable(),
  sources: z.array(z.string()),
  provenance: z.object({ name: origin, text: origin, picture: origin }),
  ...scannable.shape,
});

const cardSet = z.object({
  id: filled,
  name: inSomeLanguage,
  description: localized,
  colour: z.string().refine((colour) => /^#[0-9a-f]{6}$/i.test(colour), because(reasons.notColour)),
  member: z.object({ accusative: z.string(), gender: z.enum(['m', 'f', 'n']), english: z.string() }),
  cards: exactly(card, cardsInSet, reasons.cardCount),
});

const quotation = z.object({ title: localized, text: localized, ...scannable.shape });

const deckSchema: z.ZodType<Deck> = z.object({
  version: z.literal(1),
  sets: exactly(cardSet, setsInDeck, reasons.setCount),
  backs: z.object({ red: scannable, blue: scannable }),
  ruleCard: quotation,
  correctionCard: quotation.extend({ cardId: z.string().nullable() }),
  catalogue: z.object({
    facts: z.array(z.object({ id: filled, label: inSomeLanguage, value: localized })),
    source: z.object({ name: z.string(), url: z.string() }),
  }),
});

const wrongType: Record<string, Localized> = {
  string: reasons.notText,
  number: reasons.notWholeNumber,
  int: reasons.notWholeNumber,
  boolean: fill(reasons.notOneOf, 'true, false'),
  array: reasons.notList,
  object: reasons.notGroup,
};

function reasonFor(issue: z.core.$ZodIssue): Localized {
  if (issue.code === 'custom') return issue.params?.reason ?? reasons.invalid;
  if (issue.input === undefined && issue.path.length > 0) return reasons.missing;
  if (issue.code === 'invalid_type') return wrongType[issue.expected] ?? reasons.invalid;
  if (issue.code === 'invalid_value') return fill(reasons.notOneOf, issue.values.join(', '));
  return reasons.invalid;
}

function repeatedIds(entries: { id: string; path: string }[]): DeckProblem[] {
  return entries
    .filter(({ id }, index) => entries.findIndex((other) => other.id === id) < index)
    .map(({ id, path }) => ({ path: `${path}.id`, reason: fill(reasons.repeatedId, id) }));
}

function idProblems(deck: Deck): DeckProblem[] {
  const { cardId } = deck.correctionCard;
  const dangling = cardId !== null && !placedCards(deck).some(({ card }) => card.id === cardId);
  return [
    ...repeatedIds(deck.sets.map(({ id }, s) => ({ id, path: `sets[${s}]` }))),
    ...repeatedIds(
      deck.sets.flatMap((set, s) => set.cards.map(({ id }, c) => ({ id, path: `sets[${s}].cards[${c}]` }))),
    ),
    ...repeatedIds(deck.catalogue.facts.map(({ id }, f) => ({ id, path: `catalogue.facts[${f}]` }))),
    ...(dangling ? [{ path: 'correctionCard.cardId', reason: fill(reasons.unknownCard, cardId) }] : []),
  ];
}

/** Checks a bundled or imported deck. It never throws: whatever is wrong comes back as problems. */
export function parseDeck(value: unknown): DeckResult {
  // A deck is parsed once at launch, too seldom to repay zod's compiling of a parser.
  const parsed = deckSchema.safeParse(value, { reportInput: true, jitless: true });
  if (!parsed.success) {
    return {
      ok: false,
      problems: parsed.error.issues.map((issue) => ({ path: z.core.toDotPath(issue.path), reason: reasonFor(issue) })),
    };
  }
  const problems = idProblems(parsed.data);
  return problems.length > 0 ? { ok: false, problems } : { ok: true, deck: parsed.data };
}
