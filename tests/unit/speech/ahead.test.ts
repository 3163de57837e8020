import { setImmediate as settle } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { newestFirst } from '../../../main/speech/newestFirst';
import { linesAround } from '../../../renderer/app/speech/items';
import { createSounds } from '../../../renderer/app/speech/sounds';

const line = (text) => ({ text, language: 'en' });

/** Jobs that end when the test says so. */
function jobs() {
  const [begun, endings] = [[], new Map()];
  return {
    begun,
    run: (name) => new Promise((resolve, reject) => endings.set(begun[begun.push(name) - 1], { resolve, reject })),
    async end(name, how = 'resolve') {
      endings.get(name)[how](name);
      await settle();
    },
  };
}

test('the names around the cursor come nearest first, round the ends, and a text only from one step away', () => {
  const items = ['a', 'b', 'Text c', 'd', 'Text e', 'f', 'g'].map((text) => ({
    lines: () => [line(text), line('more')],
    select: text.startsWith('Text') ? undefined : () => {},
  }));
  const around = (index) => [...new Set(linesAround(items, index).map(({ text }) => text))];
  expect(around(1)).toEqual(['Text c', 'a', 'd', 'g', 'f', 'b']);
  expect(around(6).slice(0, 3)).toEqual(['a', 'f', 'b']);
  expect(linesAround([], -1)).toEqual([]);
});

test('sounds are made ahead one at a time, once each, and never while one is awaited', async () => {
  const { begun, run, end } = jobs();
  let likely = ['b', 'c', 'd'];
  const sounds = createSounds(
    ({ text }) => run(text),
    () => likely.map(line),
  );
  void sounds.get(line('a'));
  sounds.workAhead();
  expect(begun).toEqual(['a']);
  await end('a');
  const wanted = sounds.get(line('x'));
  likely = ['a', 'y', 'z'];
  await end('b', 'reject');
  expect(begun).toEqual(['a', 'b', 'x']);
  for (const name of ['x', 'y', 'z']) await end(name);
  expect([await wanted, begun]).toEqual(['x', ['a', 'b', 'x', 'y', 'z']]);
});

test('the newest sentence is made next, a failure holds nothing up, and a stop begins no more', async () => {
  const { begun, run, end } = jobs();
  const turns = newestFirst();
  const results = Promise.allSettled(['a', 'b', 'c', 'd'].map((name) => turns.take(() => run(name))));
  await end('a', 'reject');
  await end('d');
  turns.clear(new Error('stopped'));
  await end('c');
  expect(begun).toEqual(['a', 'd', 'c']);
  expect((await results).map(({ status }) => status)).toEqual(['rejected', 'rejected', 'fulfilled', 'fulfilled']);
  void turns.take(() => run('e'));
  expect(begun.at(-1)).toBe('e');
});
