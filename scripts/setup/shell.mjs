import { spawn, spawnSync } from 'node:child_process';
import { constants } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const projectRoot = join(dirname(fileURLToPath(import.meta.url)), '..', '..');

/** A failure whose message tells the user all they need, so no stack is printed. */
export class SetupError extends Error {}

process.on('uncaughtException', (error) => {
  console.error(error instanceof SetupError ? error.message : error);
  process.exit(1);
});

/** @returns {boolean} */
export function isRoot() {
  return process.getuid?.() === 0;
}

/**
 * Runs a set-up step with its output on stderr, which keeps stdout clean for `--json`.
 * @param {string} command
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {boolean} whether it succeeded
 */
export function runStep(command, args, options = {}) {
  return spawnSync(command, args, { stdio: ['ignore', 2, 2], ...options }).status === 0;
}

/**
 * @param {string[]} args
 * @param {string} cwd
 * @returns {boolean} whether it succeeded
 */
export function runNpm(args, cwd) {
  // `npm run --silent` and `npm install --global` hand these down, and they would hide errors or misplace files.
  const { npm_config_loglevel, npm_config_global, npm_config_dry_run, ...env } = process.env;
  return runStep('npm', [...args, '--loglevel=error'], { cwd, env, shell: process.platform === 'win32' });
}

/**
 * Runs a program in the foreground and passes stop signals on, so that it never outlives this process.
 * @param {string} command
 * @param {string[]} args
 * @param {import('node:child_process').SpawnOptions} [options]
 * @returns {Promise<number>} its exit code
 */
export function runForeground(command, args, options = {}) {
  const child = spawn(command, args, { stdio: 'inherit', ...options });
  const signals = /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP']);
  /** @param {NodeJS.Signals} signal */
  const forward = (signal) => child.kill(signal);
  for (const signal of signals) process.on(signal, forward);
  return new Promise((resolve, reject) => {
    child.on('error', reject);
    child.on('exit', (code, signal) => {
      for (const name of signals) process.off(name, forward);
      resolve(signal ? 128 + constants.signals[signal] : (code ?? 1));
    });
  });
}
