import { spawnSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { isRoot, runStep, SetupError } from './shell.mjs';

const chromiumLibraries = [
  ...['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1', 'libdrm2', 'libxss1', 'libxtst6', 'libxkbcommon0'],
  ...['libatspi2.0-0', 'libcups2', 'fonts-dejavu-core'],
];

/**
 * @param {string} program
 * @returns {string | undefined}
 */
export function findOnPath(program) {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, program))
    .find((file) => existsSync(file));
}

/**
 * @param {string} executable
 * @returns {string[]} the Debian packages that this Electron needs in order to start
 */
export function missingLibraries(executable) {
  if (process.platform !== 'linux') return [];
  return spawnSync('ldd', [executable], { encoding: 'utf8' }).stdout?.includes('not found') ? chromiumLibraries : [];
}

/**
 * @param {Record<string, string>} packageByProgram
 * @returns {string[]} the packages whose program is not installed
 */
export function missingPrograms(packageByProgram) {
  if (process.platform !== 'linux') return [];
  return Object.entries(packageByProgram).flatMap(([program, name]) => (findOnPath(program) ? [] : [name]));
}

/**
 * Ubuntu 24.04 and Debian 13 renamed some libraries with a `t64` ending.
 * @param {string} name
 * @returns {string}
 */
function localName(name) {
  return name.startsWith('lib') && runStep('apt-cache', ['show', `${name}t64`], { stdio: 'ignore' })
    ? `${name}t64`
    : name;
}

/**
 * Installs Debian packages when run as root, and otherwise stops with the one line that does.
 * @param {string[]} packages
 */
export function installSystemPackages(packages) {
  if (packages.length === 0) return;
  const canInstall = isRoot() && findOnPath('apt-get') !== undefined;
  if (canInstall) {
    console.error(`Installing system packages: ${packages.join(' ')}`);
    runStep('apt-get', ['update', '-qq']);
  }
  const args = ['install', '-y', '-qq', '--no-install-recommends', ...packages.map(localName)];
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  if (canInstall && runStep('apt-get', ['-o', 'DPkg::Lock::Timeout=300', ...args], { env })) return;
  throw new SetupError(`Some system packages are missing. Install them with:\n\n  sudo apt-get ${args.join(' ')}\n`);
}

/**
 * Chromium's sandbox needs user namespaces or else its set-uid helper. Ubuntu 24.04 allows only the second.
 * @param {string} executable
 */
export function checkSandbox(executable) {
  const helper = join(dirname(executable), 'chrome-sandbox');
  if (isRoot() || !existsSync(helper) || !findOnPath('unshare')) return;
  const { uid, mode } = statSync(helper);
  if ((uid === 0 && mode & 0o4000) || runStep('unshare', ['-Ur', 'true'], { stdio: 'ignore' })) return;
  throw new SetupError(
    `This system does not let Electron start its sandbox. Allow it with:\n\n  sudo chown root "${helper}" && sudo chmod 4755 "${helper}"\n`,
  );
}
