import type { Messages } from '../translate';

export const printedDeckMessages = {
  instructions: {
    is: 'Prentið báðum megin á A4 í fullri stærð, með flettingu um lengri brún. Klippið eftir merkjunum.',
    en: 'Print on both sides of A4 at actual size, flipping on the long edge. Cut along the marks.',
  },
} satisfies Messages;
