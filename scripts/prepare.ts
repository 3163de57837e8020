// npm runs this before it packs the project, and when it installs it from a git URL.
import { lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { ensureBuilt } from './build/index';
import { projectRoot } from './setup/shell.mjs';

/**
 * For `npm install --global GIT-URL`, npm links its temporary clone into the global folder, unpacks the package
 * through that link and then deletes the clone. A real folder in place of the link lets the package survive.
 */
function replaceLinkToTemporaryClone(): void {
  const prefix = process.env.npm_config_global_prefix;
  if (!prefix || !basename(projectRoot).startsWith('git-clone')) return;
  const installed = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', 'islendingaspilin');
  if (!lstatSync(installed, { throwIfNoEntry: false })?.isSymbolicLink()) return;
  if (realpathSync(installed) !== realpathSync(projectRoot)) return;
  unlinkSync(installed);
  mkdirSync(installed);
}

await ensureBuilt();
replaceLinkToTemporaryClone();
