import type { VNode } from 'preact';
import { type Localized, languages } from '../../shared/i18n/language';
import { commonMessages } from '../../shared/i18n/messages/common';

export function DeckProblem({ problem }: { problem: Localized | null }): VNode {
  return (
    <div class="deck-problem" role="alert">
      {languages.map((language) => (
        <section key={language} lang={language}>
          <h1>{commonMessages.deckProblemTitle[language]}</h1>
          <p>{commonMessages.tellStaff[language]}</p>
          <p class="deck-problem-detail">{problem?.[language]}</p>
        </section>
      ))}
    </div>
  );
}
