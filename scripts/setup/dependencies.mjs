import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { projectRoot, runNpm, SetupError } from './shell.mjs';

/**
 * @param {string[]} path below the project's root
 * @returns {any} undefined when there is no such file
 */
function readJson(...path) {
  const file = join(projectRoot, ...path);
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : undefined;
}

/** @returns {boolean} */
function matchesLock() {
  // npm writes this record last, so an interrupted install counts as missing.
  if (!existsSync(join(projectRoot, 'node_modules', '.package-lock.json'))) return false;
  return Object.entries(readJson('package-lock.json').packages).every(([path, wanted]) => {
    if (path === '') return true;
    const installed = readJson(path, 'package.json');
    return installed ? installed.version.replace(/^v/, '') === wanted.version : wanted.optional || wanted.peer;
  });
}

/** Installs node_modules when it is missing or differs from the lock file. */
export function ensureDependencies() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 20)) {
    throw new SetupError(`Íslendingaspilin needs Node 20.20 or later, and this is ${process.versions.node}.`);
  }

  if (matchesLock()) return;

  console.error('Installing dependencies…');
  if (!runNpm(['ci', '--include=dev', '--ignore-scripts'], projectRoot)) {
    throw new SetupError('`npm ci` failed. Check the connection to the npm registry and try again.');
  }
}
