import type { Messages } from '../translate';

/** A player's name in the forms that sentences need. The lone visitor is "you", which changes the verb. */
export interface Who {
  /** Capitalised, to begin a sentence. */
  subject: string;
  nominative: string;
  accusative: string;
  dative: string;
  you: boolean;
}

/** What is said at the table, and what is told of it afterwards. `what` is always in the accusative. */
export const talkMessages = {
  // A name with no stored case forms is quoted, and so stays in the nominative.
  cardNamed: { is: (name: string) => `spilið „${name}“`, en: (name: string) => name },
  cardOfSet: {
    is: (set: string) => `spil úr samstæðunni „${set}“`,
    en: (set: string) => `a card from the set “${set}”`,
  },
  noneMasculine: { is: 'engan', en: 'none' },
  noneFeminine: { is: 'enga', en: 'none' },
  noneNeuter: { is: 'ekkert', en: 'none' },

  doYouHave: { is: (what: string) => `Áttu ${what}?`, en: (what: string) => `Do you have ${what}?` },
  no: { is: 'Nei, því miður.', en: 'No, sorry.' },
  yes: { is: 'Já, gjörðu svo vel.', en: 'Yes, here you are.' },
  asks: {
    is: (asker: Who, target: Who) => `${asker.subject} ${asker.you ? 'spyrð' : 'spyr'} ${target.accusative}`,
    en: (asker: Who, target: Who) => `${asker.subject} ${asker.you ? 'ask' : 'asks'} ${target.accusative}`,
  },
  askedFor: {
    is: (asker: Who, target: Who, what: string) =>
      `${asker.subject} ${asker.you ? 'baðst' : 'bað'} ${target.accusative} um ${what}.`,
    en: (asker: Who, target: Who, what: string) => `${asker.subject} asked ${target.accusative} for ${what}.`,
  },
  hadNone: {
    is: (who: Who, none: string) => `${who.subject} ${who.you ? 'áttir' : 'átti'} ${none}.`,
    en: (who: Who, none: string) => `${who.subject} had ${none}.`,
  },
  lackedCard: {
    is: (who: Who) => `${who.subject} ${who.you ? 'áttir' : 'átti'} ekki spilið.`,
    en: (who: Who) => `${who.subject} did not have it.`,
  },
  got: {
    is: (asker: Who, target: Who, what: string) =>
      `${asker.subject} ${asker.you ? 'fékkst' : 'fékk'} ${what} frá ${target.dative}.`,
    en: (asker: Who, target: Who, what: string) => `${asker.subject} got ${what} from ${target.dative}.`,
  },
  keptCard: {
    is: (asker: Who, target: Who, what: string) =>
      `${target.subject} ${target.you ? 'áttir' : 'átti'} ${what} en ${asker.nominative} ${asker.you ? 'svaraðir' : 'svaraði'} rangt.`,
    en: (asker: Who, target: Who, what: string) =>
      `${target.subject} had ${what}, but ${asker.nominative} answered wrongly.`,
  },
  answeredRightly: {
    is: (who: Who) => `${who.subject} ${who.you ? 'svaraðir' : 'svaraði'} rétt!`,
    en: (who: Who) => `${who.subject} answered correctly!`,
  },
  laidDown: {
    is: (who: Who, set: string) => `${who.subject} ${who.you ? 'lagðir' : 'lagði'} niður samstæðuna „${set}“.`,
    en: (who: Who, set: string) => `${who.subject} laid down the set “${set}”.`,
  },
  outOfCards: {
    is: (who: Who) => `${who.subject} ${who.you ? 'átt' : 'á'} engin spil eftir.`,
    en: (who: Who) => `${who.subject} ${who.you ? 'have' : 'has'} no cards left.`,
  },
  leads: {
    is: (who: Who) => `${who.subject} ${who.you ? 'byrjar' : 'er í forhönd og byrjar'}.`,
    en: (who: Who) => `${who.subject} ${who.you ? 'go' : 'goes'} first.`,
  },
  turn: {
    is: (who: Who) => `${who.subject} ${who.you ? 'átt' : 'á'} leik`,
    en: (who: Who) => (who.you ? 'Your turn' : `${who.subject}’s turn`),
  },
  allDown: { is: 'Öll spilin eru gengin upp.', en: 'Every card is down.' },
} satisfies Messages;
