import type { ExhibitState } from '../shared/bridge/visitor';

export interface ExhibitHolder {
  current(): ExhibitState;
  /** Merges the change and tells the page. */
  update(change: Partial<ExhibitState>): void;
}

export function holdExhibit(initial: ExhibitState, onChange: (state: ExhibitState) => void): ExhibitHolder {
  let state = initial;
  return {
    current: () => state,
    update(change) {
      state = { ...state, ...change };
      onChange(state);
    },
  };
}
