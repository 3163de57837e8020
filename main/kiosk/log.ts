import { join } from 'node:path';
import { app } from 'electron';
import electronLog from 'electron-log/node';

export const logFolder = join(app.getPath('userData'), 'logs');

// Unless told the name, it looks for a package.json from the working folder, and fails in an installed app.
electronLog.transports.file.setAppName('islendingaspilin');
// At the limit main.log becomes main.old.log, so the two never pass 2 MB.
electronLog.transports.file.maxSize = 1024 * 1024;
electronLog.transports.file.resolvePathFn = () => join(logFolder, 'main.log');
electronLog.transports.console.level = 'warn';

export const log: Pick<typeof electronLog, 'info' | 'warn' | 'error'> = electronLog;
