import { expect, test } from 'vitest';
import { applyEdits } from '../../../shared/deck/applyEdits';
import { newPerson } from '../../../shared/deck/cards';
import { changeLines } from '../../../shared/deck/changeLines';
import { deckChanges } from '../../../shared/deck/changes';
import { deckTexts, findText, markOf, staleLanguages } from '../../../shared/deck/texts';
import { bundled, person } from './support';

const card = 'ari-frodi';
const story = { card, field: 'story' };
const write = (of, language, text) => ({ kind: 'text', of, language, text, by: 'museum' });
const scan = (name) => ({ small: name, medium: name, full: name, width: 5, height: 7 });

test('edits leave the deck that they are given alone', () => {
  const before = structuredClone(bundled);
  const edits = [write(story, 'is', 'Ný saga.'), { kind: 'swap', card, other: 'hakon-gamli' }];
  expect(applyEdits(bundled, edits).value.sets[5].cards[2].person.story.is).toBe('Ný saga.');
  expect(bundled).toEqual(before);
});

test('every text has a key of its own, can be written in a new language, and then shows in the preview', () => {
  const texts = deckTexts(bundled);
  expect(new Set(texts.map(({ key }) => key)).size).toBe(texts.length);
  const ofEachKind = new Map(texts.map((text) => [`${Object.keys(text.ref)[0]} ${text.ref.field}`, text.ref]));
  for (const [kind, ref] of ofEachKind) {
    const deck = applyEdits(bundled, [write(ref, 'pl', 'Tekst')]).value;
    const lines = deckChanges(bundled, deck).flatMap((change) => changeLines(change, bundled, deck, 'en'));
    expect([findText(deck, ref).texts.pl, lines.map(({ after }) => after)], kind).toEqual([
      'Tekst',
      expect.arrayContaining(['Tekst']),
    ]);
  }
});

test('a translation is flagged when the Icelandic changes, until a curator checks it', () => {
  const changed = applyEdits(bundled, [write(story, 'is', 'Ný saga.')]).value;
  expect(staleLanguages(findText(changed, story))).toEqual(['en']);
  const checked = applyEdits(changed, [{ kind: 'check', of: story, language: 'en' }]).value;
  expect(markOf(person(checked, 'Ari fróði').marks, 'story', 'en')).toEqual({
    by: 'model',
    checked: true,
    stale: false,
  });
  expect(deckChanges(changed, checked)).toMatchObject([{ fields: ['marks'] }]);
});

test('a crop and an origin go with their scan', () => {
  const portrait = { left: 0, top: 0, width: 1, height: 0.5 };
  const cropped = applyEdits(bundled, [
    { kind: 'object', card, facts: { scan: scan('a'), portrait, scanOrigin: 'inferred' } },
  ]).value;
  expect(person(cropped, 'Ari fróði')).toMatchObject({
    portrait,
    provenance: { name: 'reconstruction', picture: 'inferred' },
  });
  const rescanned = applyEdits(cropped, [{ kind: 'object', card, facts: { scan: scan('b') } }]).value;
  expect(person(rescanned, 'Ari fróði')).toMatchObject({
    portrait: null,
    provenance: { name: 'original', picture: 'original' },
  });
});

test.each([
  [write({ card: 'nobody', field: 'story' }, 'is', 'a'), 'nobody'],
  [write({ card, field: 'true', index: 0 }, 'is', 'a'.repeat(400)), 'does not fit'],
  [
    { kind: 'statements', card, statements: { true: [{ is: 'a'.repeat(400) }], false: [] }, by: 'museum' },
    'does not fit',
  ],
  [{ kind: 'person', card, facts: { name: ' ' } }, 'person.name'],
  [{ kind: 'replace', card, id: 'hakon-gamli', person: newPerson('Hákon') }, 'already in use'],
])('an edit that cannot be made says why (case %#)', (edit, reason) => {
  expect(applyEdits(bundled, [edit]).problem.en).toContain(reason);
});

test('where a text has no Icelandic, changing the English flags its translations', () => {
  const note = { card, field: 'note' };
  const written = applyEdits(bundled, [write(note, 'en', 'A note.'), write(note, 'de', 'Eine Notiz.')]).value;
  const changed = applyEdits(written, [write(note, 'en', 'Another note.')]).value;
  expect([written, changed].map((deck) => staleLanguages(findText(deck, note)))).toEqual([[], ['de']]);
});
