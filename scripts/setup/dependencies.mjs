import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { projectRoot, runNpm, SetupError } from './shell.mjs';

/**
 * @param {string} file
 * @returns {Record<string, { version?: string, optional?: boolean, peer?: boolean }>}
 */
function lockedPackages(file) {
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).packages : {};
}

/** Installs node_modules when it is missing or differs from the lock file. */
export function ensureDependencies() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 20)) {
    throw new SetupError(`Íslendingaspilin needs Node 20.20 or later, and this is ${process.versions.node}.`);
  }

  // npm writes its own record last, so an interrupted install counts as missing.
  const installed = lockedPackages(join(projectRoot, 'node_modules', '.package-lock.json'));
  const upToDate = Object.entries(lockedPackages(join(projectRoot, 'package-lock.json'))).every(
    ([path, wanted]) =>
      path === '' || (installed[path] ? installed[path].version === wanted.version : wanted.optional || wanted.peer),
  );
  if (upToDate) return;

  console.error('Installing dependencies…');
  if (!runNpm(['ci', '--include=dev', '--ignore-scripts'], projectRoot)) {
    throw new SetupError('`npm ci` failed. Check the connection to the npm registry and try again.');
  }
}
