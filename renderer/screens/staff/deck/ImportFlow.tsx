import { useSignal } from '@preact/signals';
import { Check, RotateCw } from 'lucide';
import type { VNode } from 'preact';
import type { ImportReport } from '../../../../shared/bridge/curator';
import { deckPageMessages, reviewMessages } from '../../../../shared/i18n/messages/deckPanel';
import { Button } from '../../../ui/Button';
import { Choice } from '../../../ui/Choice';
import { useDeck, useHost, useMessages } from '../../../ui/context';
import { ConfirmButton } from '../ConfirmButton';
import { FolderBrowser } from '../FolderBrowser';
import { BackFan } from './BackFan';
import { ChangePreview } from './ChangePreview';
import { JobProgress } from './JobProgress';
import { ProblemList } from './ProblemList';
import { useDeckJob } from './useDeckJob';

/** From choosing a folder, through the report and preview, to publishing. */
export function ImportFlow({ onClose }: { onClose(): void }): VNode {
  const t = useMessages(deckPageMessages);
  const { bridge } = useHost();
  const job = useDeckJob();
  const read = useSignal<{ folder: string; report: ImportReport } | null>(null);

  async function readFolder(folder: string): Promise<void> {
    const report = await job.run(() => bridge.importDeck(folder));
    if (report) read.value = { folder, report };
    else onClose();
  }

  async function publish(): Promise<void> {
    if (await job.commit(bridge.publishImport, reviewMessages.published)) onClose();
  }

  if (job.progress.value) return <JobProgress title={t.importing} progress={job.progress.value} />;
  if (read.value === null) {
    return (
      <FolderBrowser title={t.importWhere} pick="folder" action={t.importHere} onPick={readFolder} onCancel={onClose} />
    );
  }
  const { folder, report } = read.value;
  return report.changes.length > 0 ? (
    <Review report={report} isPublishing={job.isCommitting.value} onPublish={publish} onClose={onClose} />
  ) : (
    <NothingToPublish report={report} onAgain={() => readFolder(folder)} onClose={onClose} />
  );
}

interface ReportProps {
  report: ImportReport;
  onClose(): void;
}

function NothingToPublish({ report, onAgain, onClose }: ReportProps & { onAgain(): void }): VNode {
  const t = useMessages(reviewMessages);
  const { back } = useMessages(deckPageMessages);
  const { problems } = report;
  const errors = problems.filter(({ severity }) => severity === 'error').length;
  return (
    <div class="deck-view" data-report={errors > 0 ? 'errors' : 'unchanged'}>
      <div class={problems.length === 0 ? 'staff-tile deck-calm' : undefined} role="status">
        {problems.length === 0 && <BackFan />}
        <h3>{errors > 0 ? t.errorsTitle(errors) : t.unchangedTitle}</h3>
        <p class="muted">{errors > 0 ? t.errorsText : t.unchangedText}</p>
      </div>
      {problems.length > 0 && <ProblemList problems={problems} />}
      <div class="staff-actions">
        <Button data-action="close" onClick={onClose}>
          {back}
        </Button>
        <Button look={errors > 0 ? 'primary' : 'plain'} icon={RotateCw} data-action="again" onClick={onAgain}>
          {t.again}
        </Button>
      </div>
    </div>
  );
}

function Review({
  report,
  isPublishing,
  onPublish,
  onClose,
}: ReportProps & { isPublishing: boolean; onPublish(): void }): VNode {
  const t = useMessages(reviewMessages);
  const current = useDeck();
  const { changes, problems, deck } = report;
  const tab = useSignal<'changes' | 'notices'>('changes');
  return (
    <div class="deck-view" data-report="changes">
      {tab.value === 'changes' ? (
        <ChangePreview changes={changes} before={current} after={deck ?? current} />
      ) : (
        <ProblemList problems={problems} />
      )}
      <div class="staff-actions">
        {problems.length > 0 && (
          <Choice
            label={t.report}
            value={tab.value}
            options={[
              { value: 'changes', label: t.changes(changes.length) },
              { value: 'notices', label: t.notices(problems.length) },
            ]}
            onChoose={(chosen) => (tab.value = chosen)}
          />
        )}
        <Button look="quiet" data-action="close" disabled={isPublishing} onClick={onClose}>
          {t.discard}
        </Button>
        <ConfirmButton
          look="primary"
          icon={Check}
          data-action="publish"
          disabled={isPublishing}
          question={t.publishQuestion}
          detail={t.publishDetail}
          onConfirm={onPublish}
        >
          {t.publish}
        </ConfirmButton>
      </div>
    </div>
  );
}
