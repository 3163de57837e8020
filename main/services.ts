import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import type { VisitorCalls } from '../shared/bridge/visitor';
import { defaultSettings } from '../shared/settings';
import { holdExhibit } from './exhibitState';
import { createRouter, type Router } from './ipc/router';
import type { Kiosk } from './kiosk/kiosk';
import { resourcesFolder } from './kiosk/paths';
import type { ScanLookup } from './kiosk/protocol';

export interface Services {
  router: Router;
  findScan: ScanLookup;
}

/** Wires up everything behind the bridge. The page's calls wait until this has finished. */
export async function startServices(kiosk: Kiosk): Promise<Services> {
  const router = createRouter(kiosk, () => false);
  const exhibit = holdExhibit(
    { deck: null, deckProblem: null, settings: defaultSettings, pinSet: false, closed: false },
    (state) => router.emit('onExhibitChanged', state),
  );
  router.serve<Pick<VisitorCalls, 'loadExhibit'>>({
    loadExhibit: { access: 'visitor', input: z.undefined(), run: exhibit.current },
  });

  // Settings, PIN and usage.
  router.serve<Pick<VisitorCalls, 'recordVisit'>>({
    recordVisit: { access: 'visitor', input: z.any(), run: () => {} },
  });

  // The deck.
  const deck = await readFile(join(resourcesFolder, 'deck', 'deck.json'), 'utf8').then(JSON.parse, () => null);
  exhibit.update({ deck });
  const findScan: ScanLookup = () => null;

  return { router, findScan };
}
