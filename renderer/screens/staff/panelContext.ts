import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Localized } from '../../../shared/i18n/language';
import type { Settings } from '../../../shared/settings';

export interface PanelActions {
  /** Shows how a job ended, in a dialog. */
  report(outcome: 'done' | 'failed', text: Localized): void;
  /** Reports it when the disk refuses the change. */
  changeSettings(change: Partial<Settings>): Promise<void>;
}

export const PanelContext = createContext<PanelActions | null>(null);

export function usePanel(): PanelActions {
  const panel = useContext(PanelContext);
  if (panel === null) throw new Error('A staff page was drawn outside the panel.');
  return panel;
}
