import { join } from 'node:path';
import { app } from 'electron';
import type electronLog from 'electron-log/node';

export const logFolder = join(app.getPath('userData'), 'logs');

let logger: Promise<typeof electronLog> | undefined;

/** Loaded at the first line, because the library and what it brings with it would slow the launch. */
async function openLogger(): Promise<typeof electronLog> {
  const { default: opened } = await import('electron-log/node');
  const { file, console } = opened.transports;
  // Unless told the name, it looks for a package.json from the working folder, and fails in an installed app.
  file.setAppName('islendingaspilin');
  // At the limit main.log becomes main.old.log, so the two never pass 2 MB.
  file.maxSize = 1024 * 1024;
  file.resolvePathFn = () => join(logFolder, 'main.log');
  console.level = 'warn';
  return opened;
}

function writer(level: 'info' | 'warn' | 'error'): (...parts: unknown[]) => void {
  return (...parts) => {
    logger ??= openLogger();
    // A failure here must not become an uncaught error, which would be logged in its turn.
    logger.then((opened) => opened[level](...parts)).catch(() => {});
  };
}

export const log = { info: writer('info'), warn: writer('warn'), error: writer('error') };
