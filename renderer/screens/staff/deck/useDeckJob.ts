import { type ReadonlySignal, useSignal } from '@preact/signals';
import { useEffect, useRef } from 'preact/hooks';
import type { DeckProgress, JobOutcome } from '../../../../shared/bridge/curator';
import type { Problem } from '../../../../shared/bridge/staff';
import type { Localized } from '../../../../shared/i18n/language';
import { deckStorageMessages } from '../../../../shared/i18n/messages/deckStorage';
import { useHost, useVisit } from '../../../ui/context';
import { usePanel } from '../panelContext';

export interface DeckJob {
  /** Null unless a job is running. */
  readonly progress: ReadonlySignal<DeckProgress | null>;
  readonly isCommitting: ReadonlySignal<boolean>;
  /** Gives nothing if the job was cancelled, or failed and was reported. */
  run<Result>(start: () => Promise<JobOutcome<Result>>): Promise<Result | undefined>;
  /** Makes a change and reports how it went. True if it was made. */
  commit(change: () => Promise<Problem>, done: Localized): Promise<boolean>;
}

/** Runs a long job for a page. The panel stays unlocked meanwhile, and leaving the page cancels the job. */
export function useDeckJob(): DeckJob {
  const { bridge } = useHost();
  const visit = useVisit();
  const { report } = usePanel();
  const progress = useSignal<DeckProgress | null>(null);
  const isCommitting = useSignal(false);
  const isOpen = useRef(true);

  useEffect(() => {
    const stopListening = bridge.onDeckProgress((now) => {
      if (progress.peek()) progress.value = now;
    });
    return () => {
      isOpen.current = false;
      stopListening();
      void bridge.cancelDeckJob();
    };
  }, []);

  return {
    progress,
    isCommitting,
    async run(start) {
      if (progress.peek()) return undefined;
      progress.value = { done: 0, total: 0, name: '' };
      const outcome = await start()
        .catch(() => ({ problem: deckStorageMessages.jobStopped }))
        .finally(visit.holdIdle());
      progress.value = null;
      if ('problem' in outcome && isOpen.current) report('failed', outcome.problem);
      return 'done' in outcome ? outcome.done : undefined;
    },
    async commit(change, done) {
      if (isCommitting.peek()) return false;
      isCommitting.value = true;
      const problem = await change()
        .catch(() => deckStorageMessages.jobStopped)
        .finally(visit.holdIdle());
      isCommitting.value = false;
      report(problem ? 'failed' : 'done', problem ?? done);
      return problem === null;
    },
  };
}
