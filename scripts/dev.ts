import { runTool } from './setup/tools';

process.exitCode = await runTool('vite', process.argv.slice(2));
