import { describe, expect, test } from 'vitest';
import { languages } from '../../../shared/i18n/language';
import { cards, wordsOf } from './bundled';

const gendered = {
  is: 'hann hún hans hennar honum henni sonur dóttir faðir móðir maður kona konu ekkja fyrstur fyrst kvæntist giftist',
  en: 'he she his her him himself herself son daughter father mother man woman women wife husband widow nun',
};
const hedges = { is: /sagan|sagt er|líklega|kannski/i, en: /saga tells|is said|perhaps|may have/i };
// "Var" is barred in Icelandic because the adjective or participle after it shows gender.
const opening = {
  is: /^(\p{Lu}\p{L}+(ði|di|ti|st)|Bjó|Féll|Fékk|Fór|Gaf|Gekk|Hélt|Hlaut|Hóf|Hvílir|Kom|Lék|Lét|Nam|Réð|Sat|Sá|Stökk|Tók|Vann|Varð) /u,
  en: /^(\p{Lu}\p{Ll}+ed|Became|Began|Bought|Brought|Built|Did|Fell|Foresaw|Fought|Gave|Got|Grew|Had|Hid|Kept|Leapt|Led|Lies|Lost|Made|Put|Ran|Sat|Sent|Swam|Taught|Took|Was|Went|Won|Wrote) /u,
};

test('every card has two true statements and four false ones', () => {
  for (const { id, statements } of cards) expect([statements.true.length, statements.false.length], id).toEqual([2, 4]);
});

describe.each(languages)('statements in %s', (language) => {
  const all = cards.flatMap((card) =>
    [...card.statements.true, ...card.statements.false].map((statement) => ({ card, text: statement[language] })),
  );

  test('none is repeated on a card', () => {
    expect(new Set(all.map(({ card, text }) => `${card.id} ${text}`)).size).toBe(all.length);
  });

  test('each is one short sentence that opens with its verb and does not hedge', () => {
    for (const { text } of all) {
      expect(text.length, text).toBeLessThanOrEqual(70);
      expect(text).toMatch(opening[language]);
      expect(text).toMatch(/\.$/);
      expect(text).not.toMatch(hedges[language]);
    }
  });

  test('none gives away the name or gender of its person', () => {
    for (const { card, text } of all) {
      const telling = wordsOf([card.name, ...Object.values(card.cases), gendered[language]].join(' '));
      expect(
        wordsOf(text).filter((word) => telling.includes(word)),
        `${card.id}: ${text}`,
      ).toEqual([]);
    }
  });

  test('length does not tell true from false', () => {
    const pairs = cards.flatMap(({ statements }) =>
      statements.true.flatMap((right) =>
        statements.false.map((wrong) => right[language].length - wrong[language].length),
      ),
    );
    const trueIsLonger = pairs.filter((lead) => lead > 0).length / pairs.filter((lead) => lead !== 0).length;
    expect(trueIsLonger).toBeGreaterThan(0.4);
    expect(trueIsLonger).toBeLessThan(0.6);
  });
});
