import type { VNode } from 'preact';
import type { BackColour, Scan } from '../../shared/deck/types';
import { classes } from './classes';
import { useDeck, useHost } from './context';
import { type ScanSize, scanUrl } from './scanUrl';
import './Card.css';

const drawnBacks = import.meta.glob<string>('../../resources/art/backs/*.{svg,webp}', {
  query: '?url',
  import: 'default',
  eager: true,
});

export function backUrl(colour: BackColour, scan: Scan | null, size: ScanSize): string | undefined {
  if (scan) return scanUrl(scan, size);
  return drawnBacks[`../../resources/art/backs/${colour}${size === 'small' ? '-small.webp' : '.svg'}`];
}

interface CardBackProps {
  /** The curator's choice, unless given. */
  colour?: BackColour;
  /** `small` is sharp up to 40rem wide. */
  size?: ScanSize;
  class?: string;
}

export function CardBack({ colour, size = 'small', class: extra }: CardBackProps): VNode {
  const chosen = useHost().state.value.settings.back;
  const shown = colour ?? chosen;
  const { scan } = useDeck().backs[shown];
  return (
    <span class={classes('card', 'card-back', extra)} data-colour={shown}>
      <span class="card-stock card-scanned">
        <img src={backUrl(shown, scan, size)} alt="" />
      </span>
    </span>
  );
}
