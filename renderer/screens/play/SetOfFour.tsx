import type { VNode } from 'preact';
import type { CardSet } from '../../../shared/deck/types';
import { Card, type Face } from '../../ui/Card';
import { useVisit } from '../../ui/context';
import './SetOfFour.css';

/** A whole set fanning out face up. Each card opens to be read. */
export function SetOfFour({ set, face }: { set: CardSet; face: Face }): VNode {
  const visit = useVisit();
  return (
    <div class="set-of-four">
      {set.cards.map((card, position) => (
        <button
          key={card.id}
          type="button"
          style={{ '--offset': position - 1.5 }}
          data-to="card"
          onClick={() => visit.go({ screen: 'card', cardId: card.id })}
        >
          <Card card={card} set={set} face={face} />
        </button>
      ))}
    </div>
  );
}
