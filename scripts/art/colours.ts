import type { Skin } from './serpent';

export const CARD_STOCK = '#f6eedc';
export const GOLD = '#dcae52';

export interface Colourway {
  ground: string;
  deep: string;
}

export const colourways = {
  red: { ground: '#8e1f26', deep: '#470c12' },
  blue: { ground: '#1f4178', deep: '#0b1a38' },
} satisfies Record<string, Colourway>;

export function goldSkin({ deep }: Colourway): Skin {
  return { body: GOLD, belly: CARD_STOCK, line: '#74420f', outline: deep };
}

export function paleSkin({ ground, deep }: Colourway): Skin {
  return { body: CARD_STOCK, belly: GOLD, line: ground, outline: deep };
}
