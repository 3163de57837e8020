// Every npm script starts here, so that each works on a fresh clone: `node scripts/run.mjs SCRIPT.ts [ARGS]`.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ensureDependencies } from './setup/dependencies.mjs';
import { projectRoot, runForeground } from './setup/shell.mjs';

const [script = '', ...args] = process.argv.slice(2);

ensureDependencies();

// A signal sent to npm alone stops at the shell between us, and would leave the script running.
const parent = process.ppid;
setInterval(() => process.ppid !== parent && process.kill(process.pid, 'SIGTERM'), 500).unref();

const tsx = pathToFileURL(join(projectRoot, 'node_modules', 'tsx', 'dist', 'loader.mjs')).href;
process.exitCode = await runForeground(process.execPath, ['--import', tsx, join(projectRoot, script), ...args]);
