import { ensureBuilt } from './build/index';
import { launchExhibit } from './setup/launch.mjs';

await ensureBuilt();
process.exitCode = await launchExhibit(process.argv.slice(2));
