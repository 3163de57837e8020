import { app, BrowserWindow, type WebContents } from 'electron';
import { hasFlag } from './flags';
import { preloadFile } from './paths';
import { pageUrl } from './protocol';

export interface Kiosk {
  /** The exhibit's page. Ask each time, and do not keep it. */
  page(): WebContents;
  /** Runs whenever the page starts afresh: after a fault, and at the nightly refresh. */
  onPageReset(listener: () => void): void;
  restart(): void;
  quit(): void;
}

export function openKiosk(): Kiosk {
  const window = new BrowserWindow({
    width: 1280,
    height: 800,
    kiosk: !hasFlag('windowed'),
    backgroundColor: '#16262d',
    webPreferences: { preload: preloadFile, sandbox: true, contextIsolation: true, spellcheck: false },
  });
  void window.loadURL(pageUrl);
  return {
    page: () => window.webContents,
    onPageReset: (listener) => window.webContents.on('did-navigate', listener),
    restart: () => {
      app.relaunch();
      app.quit();
    },
    quit: () => app.quit(),
  };
}
