// Stands in for the main process under `npm run dev`. Production builds leave it out.
import type { Bridge } from '../../shared/bridge';
import type { ExhibitState } from '../../shared/bridge/visitor';
import type { Deck } from '../../shared/deck/types';
import { defaultSettings } from '../../shared/settings';

export function createBrowserBridge(): Bridge {
  const [deck = null] = Object.values(
    import.meta.glob<Deck>('../../resources/deck/deck.json', { eager: true, import: 'default' }),
  );
  const state: ExhibitState = { deck, deckProblem: null, settings: defaultSettings, pinSet: false, closed: false };
  const calls: Partial<Bridge> = { loadExhibit: async () => state, recordVisit: async () => {} };
  return new Proxy(calls as Bridge, {
    get(known, name: string) {
      if (name in known || name === 'then') return Reflect.get(known, name);
      if (name.startsWith('on')) return () => () => {};
      return () => Promise.reject(new Error(`${name} needs the app: run npm start.`));
    },
  });
}
