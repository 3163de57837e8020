import { type PlacedCard, placedCards } from '../deck/lookup';
import type { Card, Deck } from '../deck/types';
import type { Localized } from '../i18n/language';
import { pick, type Random, seededRandom, shuffled } from './random';
import { choicesPerQuestion } from './rules';
import type { Question } from './types';

export type Topic = 'statement' | 'years' | 'companion';

export interface WordedQuestion {
  topic: Topic;
  choices: Localized[];
}

interface Pool {
  topic: Topic;
  right: Localized[];
  wrong: Localized[];
}

const wrongNeeded = choicesPerQuestion - 1;

/** All three choices come in the same languages, or the odd one out would give itself away. */
function inCommonLanguages({ topic, right, wrong }: Pool): Pool[] {
  return [
    { is: true, en: true },
    { is: true, en: false },
    { is: false, en: true },
  ].map(({ is, en }) => {
    const keep = (texts: Localized[]): Localized[] =>
      texts
        .filter((text) => (!is || text.is !== '') && (!en || text.en !== ''))
        .map((text) => ({ is: is ? text.is : '', en: en ? text.en : '' }));
    const kept = keep(right);
    return { topic, right: kept, wrong: distinct(keep(wrong), kept) };
  });
}

function distinct(texts: Localized[], taken: Localized[]): Localized[] {
  const wording = (text: Localized): string => text.is || text.en;
  const seen = new Set(taken.map(wording));
  return texts.filter((text) => !seen.has(wording(text)) && seen.add(wording(text)));
}

function livedApart(a: Card, b: Card): boolean {
  return a.span !== null && b.span !== null && (a.span.to < b.span.from || b.span.to < a.span.from);
}

/** From the best question to the one that needs only names, which every deck has. */
function pools(deck: Deck, { card, set }: PlacedCard): Pool[] {
  const strangers = placedCards(deck).flatMap((other) => (other.set.id === set.id ? [] : [other.card]));
  const nameOf = ({ name }: Card): Localized => ({ is: name, en: name });
  const companions = set.cards.filter(({ id }) => id !== card.id);
  const candidates: Pool[] = [
    { topic: 'statement', right: card.statements.true, wrong: card.statements.false },
    {
      topic: 'years',
      right: [card.years],
      wrong: strangers.filter((other) => livedApart(card, other)).map(({ years }) => years),
    },
    { topic: 'companion', right: companions.map(nameOf), wrong: strangers.map(nameOf) },
  ];
  return candidates.flatMap(inCommonLanguages);
}

/** The three choices for a card. The same question always gives the same choices, in either language. */
export function wordQuestion(deck: Deck, placed: PlacedCard, { truth, seed }: Question): WordedQuestion {
  const random: Random = seededRandom(seed);
  const pool = pools(deck, placed).find(({ right, wrong }) => right.length > 0 && wrong.length >= wrongNeeded);
  if (pool === undefined) throw new Error(`The deck has too few names for a question about ${placed.card.name}.`);
  const wrong = shuffled(pool.wrong, random).slice(0, wrongNeeded);
  return { topic: pool.topic, choices: wrong.toSpliced(truth, 0, pick(pool.right, random)) };
}
