import { signal } from '@preact/signals';
import type { Bridge } from '../../shared/bridge';
import type { Host } from '../ui/context';

declare global {
  interface Window {
    exhibit?: Bridge;
  }
}

async function findBridge(): Promise<Bridge> {
  if (window.exhibit) return window.exhibit;
  if (import.meta.env.DEV) return (await import('./browserBridge')).createBrowserBridge();
  throw new Error('The page was opened outside the app.');
}

export async function connectHost(): Promise<Host> {
  const bridge = await findBridge();
  const state = signal(await bridge.loadExhibit());
  bridge.onExhibitChanged((next) => {
    // Each message carries a fresh copy of the deck. Keeping the old one when it is equal spares redrawing every card.
    const { deck } = state.peek();
    state.value = JSON.stringify(next.deck) === JSON.stringify(deck) ? { ...next, deck } : next;
  });
  return { bridge, state };
}
