#!/usr/bin/env node
// The `islendingaspilin` command of an npm installation.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { launchExhibit } from './setup/launch.mjs';
import { projectRoot, SetupError } from './setup/shell.mjs';

if (!existsSync(join(projectRoot, 'dist'))) {
  throw new SetupError('npm did not build the exhibit. Install it again with --allow-scripts=islendingaspilin.');
}
process.exitCode = await launchExhibit(process.argv.slice(2));
