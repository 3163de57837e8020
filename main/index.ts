import { join, resolve } from 'node:path';
import { app, ipcMain, Menu } from 'electron';
import { callChannel } from './ipc/channels';
import { flagValue } from './kiosk/flags';
import { openKiosk } from './kiosk/kiosk';
import { registerScheme, servePage } from './kiosk/protocol';

app.setPath('userData', resolve(flagValue('user-data-dir') || join(app.getPath('appData'), 'islendingaspilin')));
// The default carries the app's name, and its Í makes every request to our protocol fail.
app.userAgentFallback = `islendingaspilin/${app.getVersion()} Chrome/${process.versions.chrome}`;
Menu.setApplicationMenu(null);
registerScheme();

void app.whenReady().then(() => {
  servePage(async (file) => (await services).findScan(file));
  const kiosk = openKiosk();
  // Loaded while the page's process starts, so that neither waits for the other.
  const services = import('./services').then(({ startServices }) => startServices(kiosk));
  ipcMain.handle(callChannel, async (event, name, input) => (await services).router.dispatch(event, name, input));
});
