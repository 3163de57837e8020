// How long the exhibit takes to get back to its attract screen after its page is killed, loops or is stopped.
import { launchExhibit } from '../e2e/support/exhibit';

const rounds = 3;

for (const fault of ['killed', 'looping', 'stopped'] as const) {
  const seconds: string[] = [];
  for (let round = 0; round < rounds; round++) {
    // A new launch each time, so that no wait from backing off is counted.
    const exhibit = await launchExhibit();
    try {
      const milliseconds = await exhibit.app.evaluate(async ({ BrowserWindow }, fault) => {
        const page = BrowserWindow.getAllWindows()[0].webContents;
        // Just after a heartbeat, which is the worst moment for a freeze.
        await page.executeJavaScript('new Promise((heard) => exhibit.onPing(() => setTimeout(heard, 50)))');
        const start = performance.now();
        if (fault === 'looping') void page.executeJavaScript('for (;;);');
        else process.kill(page.getOSProcessId(), fault === 'killed' ? 'SIGKILL' : 'SIGSTOP');
        await new Promise((loaded) => page.once('dom-ready', loaded));
        const isBack = `new Promise(requestAnimationFrame).then(() => !!document.querySelector('[data-screen="attract"]'))`;
        while (!(await page.executeJavaScript(isBack)));
        return performance.now() - start;
      }, fault);
      seconds.push((milliseconds / 1000).toFixed(2));
    } finally {
      await exhibit.close();
    }
  }
  console.log(`${fault}: ${seconds.join(', ')} s`);
}
