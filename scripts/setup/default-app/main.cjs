// Stands in for Electron's own default app, which the fallback runtime lacks: `electron [-r FILE] APP`.
const { existsSync } = require('node:fs');
const { dirname, join, resolve } = require('node:path');
const { pathToFileURL } = require('node:url');
const { app } = require('electron');

const args = process.argv.slice(1);
const preloads = args.filter((_, index) => args[index - 1] === '-r');
const target = resolve(args.find((arg) => !arg.startsWith('-') && !preloads.includes(arg)) ?? '.');
const isFolder = existsSync(join(target, 'package.json'));
const manifest = isFolder ? require(join(target, 'package.json')) : {};
const main = isFolder ? join(target, manifest.main ?? 'index.js') : target;

Object.defineProperty(process, 'defaultApp', { value: true });
const internal = /** @type {Electron.App & Record<'setVersion' | 'setAppPath', (value: string) => void>} */ (app);
if (manifest.name) app.setName(manifest.productName ?? manifest.name);
if (manifest.version) internal.setVersion(manifest.version);
internal.setAppPath(isFolder ? target : dirname(target));

for (const file of preloads) require(resolve(file));
if (main.endsWith('.mjs') || (manifest.type === 'module' && !main.endsWith('.cjs'))) import(pathToFileURL(main).href);
else require(main);
