import { join } from 'node:path';
import { projectRoot, runForeground } from './shell.mjs';

const entries = {
  biome: '@biomejs/biome/bin/biome',
  tsc: 'typescript/bin/tsc',
  vite: 'vite/bin/vite.js',
  vitest: 'vitest/vitest.mjs',
  playwright: '@playwright/test/cli.js',
};

/** Runs a tool from node_modules without a shell, the same on every system. Gives its exit code. */
export function runTool(tool: keyof typeof entries, args: string[]): Promise<number> {
  const entry = join(projectRoot, 'node_modules', entries[tool]);
  return runForeground(process.execPath, [entry, ...args], { cwd: projectRoot });
}
