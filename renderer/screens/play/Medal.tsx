import type { VNode } from 'preact';
import { isPersonToken, type PlayerToken } from '../../../shared/game/setup';
import { classes } from '../../ui/classes';
import { Token } from '../../ui/Token';
import './Medal.css';

/** A player's token on its disc: light for a person, dark for a computer player. */
export function Medal({ token }: { token: PlayerToken }): VNode {
  return (
    <span class={classes('medal', isPersonToken(token) && 'medal-person')}>
      <Token name={token} />
    </span>
  );
}
