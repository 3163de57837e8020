// The yardstick: the least that a kiosk on this runtime can be.
const { join } = require('node:path');
const { app, BrowserWindow, Menu } = require('electron');

Menu.setApplicationMenu(null);
app.whenReady().then(() => {
  new BrowserWindow({ kiosk: true, backgroundColor: '#16262d' }).loadFile(join(__dirname, 'index.html'));
});
