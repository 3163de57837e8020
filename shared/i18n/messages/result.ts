import type { Messages } from '../translate';
import type { Who } from './talk';

export const resultMessages = {
  won: {
    is: (who: Who) => `${who.subject} ${who.you ? 'vannst' : 'vann'}!`,
    en: (who: Who) => `${who.subject} won!`,
  },
  tie: { is: 'Jafntefli!', en: 'A tie!' },
  // A subject that includes "þú" takes the second person plural.
  share: {
    is: (names: string, withYou: boolean) => `${names} ${withYou ? 'deilið' : 'deila'} sigrinum.`,
    en: (names: string) => `${names} share the win.`,
  },
  roundOver: { is: (n: number) => `${n}. umferð er lokið`, en: (n: number) => `Round ${n} is over` },
  leadsNext: {
    is: (who: Who) => `${who.subject} fékk ekki að spyrja og byrjar því næstu umferð.`,
    en: (who: Who) => `${who.subject} never got to ask, and so leads the next round.`,
  },
  standings: { is: 'Staðan', en: 'The score' },
  winner: { is: 'Sigurvegari', en: 'Winner' },
  collected: {
    is: (who: Who) => `${who.subject} ${who.you ? 'safnaðir' : 'safnaði'}`,
    en: (who: Who) => `${who.subject} collected`,
  },
  previousSet: { is: 'Fyrri samstæða', en: 'Previous set' },
  nextSet: { is: 'Næsta samstæða', en: 'Next set' },
  nextRound: { is: 'Næsta umferð', en: 'Next round' },
  again: { is: 'Spila aftur', en: 'Play again' },
  level2: { is: 'Þyngra: nefndu nafnið', en: 'Harder: name the person' },
  level3: { is: 'Þyngra: þekktu söguna', en: 'Harder: know the story' },
  change: { is: 'Velja annan leik', en: 'Choose another game' },
} satisfies Messages;
