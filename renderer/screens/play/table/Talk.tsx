import { Check, X } from 'lucide';
import type { VNode } from 'preact';
import { gameMessages } from '../../../../shared/i18n/messages/game';
import { useMessages } from '../../../ui/context';
import { Icon } from '../../../ui/Icon';
import { Medal } from '../Medal';
import type { Match } from '../model/match';
import { promptFor } from '../model/prompt';
import { useNarrator } from '../useNarrator';
import './Talk.css';

/** The last few exchanges, newest at the foot. */
export function Talk({ match }: { match: Match }): VNode {
  const t = useMessages(gameMessages);
  const narrator = useNarrator(match.players);
  const talk = match.talk.value;
  return (
    <ol class="talk" aria-label={t.talk}>
      {talk.length === 0 && match.showing.value?.event.kind !== 'dealt' && <li class="talk-aim">{t.aim}</li>}
      {talk.map(({ id, event }) => (
        <li key={id} data-outcome={event.kind}>
          <Icon shape={event.kind === 'gave' ? Check : X} />
          <span>{narrator.tell(event)}</span>
        </li>
      ))}
    </ol>
  );
}

/** The middle of the table: what is being said, or the one thing to do now. */
export function Stage({ match }: { match: Match }): VNode {
  const { title, speeches, line } = promptFor(match, useNarrator(match.players), useMessages(gameMessages));
  return (
    <div class="prompt" data-anchor="middle">
      <h2>{title}</h2>
      {speeches && (
        <div class="prompt-speeches">
          {speeches.map(({ seat, words }) => (
            <p key={`${seat} ${words}`} class="speech">
              <Medal token={match.players[seat] ?? 'puffin'} />
              <span class="speech-words">{words}</span>
            </p>
          ))}
        </div>
      )}
      {line && <p class="prompt-line">{line}</p>}
    </div>
  );
}
