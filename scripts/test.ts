// `npm test` runs every stage. `npm test -- lint types` runs those named, and `npm test -- FILE [FLAGS]` one test file.
import { existsSync } from 'node:fs';
import { prepareRealApp } from './setup/realApp';
import { SetupError } from './setup/shell.mjs';
import { installSystemPackages, missingPrograms } from './setup/system.mjs';
import { runTool } from './setup/tools';

function installSpelling(): void {
  const hasDictionary = process.platform !== 'linux' || existsSync('/usr/share/hunspell/is_IS.dic');
  installSystemPackages([...missingPrograms({ hunspell: 'hunspell' }), ...(hasDictionary ? [] : ['hunspell-is'])]);
}

const stages: Record<string, (args: string[]) => Promise<number>> = {
  lint: (args) => runTool('biome', ['check', '.', ...args]),
  types: (args) => runTool('tsc', ['--noEmit', ...args]),
  unit: (args) => {
    installSpelling();
    return runTool('vitest', ['run', ...args]);
  },
  e2e: async (args) => {
    const onDesktop = process.platform !== 'linux' || Boolean(process.env.DISPLAY);
    console.error((await prepareRealApp()).description);
    // Kiosk windows fight for the focus, so two run at once only where each worker starts a display of its own.
    if (!onDesktop) delete process.env.DISPLAY;
    return runTool('playwright', ['test', `--workers=${onDesktop ? 1 : 2}`, ...args]);
  },
};

function chooseStages(args: string[]): string[] {
  if (args.length === 0) return Object.keys(stages);
  const named = args.filter((arg) => arg in stages);
  if (named.length > 0) return named;
  if (args.some((arg) => /\.spec\b|tests.e2e/.test(arg))) return ['e2e'];
  if (args.some((arg) => /\.test\b|tests.unit/.test(arg))) return ['unit'];
  throw new SetupError(`Name a stage (${Object.keys(stages).join(', ')}) or a test file, as in: npm test -- e2e kiosk`);
}

const args = process.argv.slice(2);
for (const name of chooseStages(args)) {
  console.error(`\n── ${name} ──`);
  process.exitCode = await stages[name]?.(args.filter((arg) => !(arg in stages)));
  if (process.exitCode !== 0) break;
}
