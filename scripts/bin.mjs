#!/usr/bin/env node
// The `islendingaspilin` command of an npm installation.
import { launchExhibit } from './setup/launch.mjs';

process.exitCode = await launchExhibit(process.argv.slice(2));
