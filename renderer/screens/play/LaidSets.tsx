import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { cardAt, setAt } from '../../../shared/game/narration';
import { cardsOf } from '../../../shared/game/rules';
import type { SetNumber } from '../../../shared/game/types';
import { Card } from '../../ui/Card';
import { classes } from '../../ui/classes';
import { useDeck } from '../../ui/context';
import { Text } from '../../ui/Text';
import './LaidSets.css';

/** Sets lying face up on the table, each a squared pile. They close ranks as they grow in number. */
export function LaidSets({ sets }: { sets: readonly SetNumber[] }): VNode {
  const deck = useDeck();
  const alreadyThere = useRef(sets.length).current;
  return (
    <span class="laid-sets">
      {sets.map((set, position) => (
        <span key={position} class={classes('laid-set', position >= alreadyThere && 'laid-set-new')}>
          <span class="laid-pile" aria-hidden="true">
            <Card {...cardAt(deck, cardsOf(set)[0] ?? 0)} face="picture" />
          </span>
          <span class="visually-hidden">
            <Text of={setAt(deck, set).name} />
          </span>
        </span>
      ))}
    </span>
  );
}
