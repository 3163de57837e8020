import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { projectRoot } from '../../../scripts/setup/shell.mjs';
import { bundled, folderOf } from './support';

const check = (...args: string[]) =>
  spawnSync(process.execPath, ['--import', 'tsx', 'scripts/deck.ts', 'check', ...args], {
    cwd: projectRoot,
    encoding: 'utf8',
  });

test('with no folder it prints the deck as the app reads it', () => {
  const { status, stdout } = check('--json');
  expect([status, JSON.parse(stdout)]).toEqual([0, { ok: true, deck: bundled, changes: [], problems: [] }]);
});

test('with a faulty folder it names file, row and column, and fails', () => {
  const { status, stdout } = check(folderOf({ 'cards.csv': 'set,name,image\nKonungar,Sverrir,a.jpg' }));
  expect(status).toBe(1);
  expect(stdout).toContain('error: cards.csv, row 2, column C (image): The picture “a.jpg” is not in the folder.');
});
