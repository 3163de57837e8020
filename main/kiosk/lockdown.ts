import { app, Menu, session } from 'electron';

/** Must run before the app is ready. */
export function lockDownApp(): void {
  // The default menu holds the shortcuts that reload, zoom, close and open the developer tools.
  Menu.setApplicationMenu(null);
  app.commandLine.appendSwitch('disable-pinch');
  app.commandLine.appendSwitch('overscroll-history-navigation', '0');
  // Chromium's own services go round the session's filter, so no name resolves and no proxy is looked for.
  app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND');
  app.commandLine.appendSwitch('no-proxy-server');
  // After an automatic login, the desktop's keyring would ask for its password on top of the exhibit.
  app.commandLine.appendSwitch('password-store', 'basic');

  app.on('web-contents-created', (_, page) => {
    page.setWindowOpenHandler(() => ({ action: 'deny' }));
    page.on('will-navigate', (event) => event.preventDefault());
    page.on('will-attach-webview', (event) => event.preventDefault());
    page.on('will-prevent-unload', (event) => event.preventDefault());
    // A mouse's back button then has nowhere to go.
    page.on('did-finish-load', () => page.navigationHistory.clear());
  });
}

export function lockDownSession(): void {
  const { defaultSession } = session;
  defaultSession.setPermissionRequestHandler((_page, _permission, answer) => answer(false));
  defaultSession.setPermissionCheckHandler(() => false);
  defaultSession.setDevicePermissionHandler(() => false);
  defaultSession.on('will-download', (event) => event.preventDefault());
  defaultSession.webRequest.onBeforeRequest(
    { urls: ['http://*/*', 'https://*/*', 'ws://*/*', 'wss://*/*'] },
    (_request, answer) => answer({ cancel: true }),
  );
  // The spelling checker would download its dictionaries.
  defaultSession.setSpellCheckerEnabled(false);
  defaultSession.setSpellCheckerLanguages([]);
}
