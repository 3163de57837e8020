import { isSingularInIcelandic } from '../format';
import type { Messages } from '../translate';

export const provenanceMessages = {
  wholly: { is: 'Upprunalegt spil.', en: 'An original card.' },
  partly: { is: 'Að hluta tilgáta.', en: 'Partly a reconstruction.' },
  guess: { is: 'Tilgáta.', en: 'A reconstruction.' },
  original: {
    is: (parts: string) => `Úr stokknum frá 1974: ${parts}.`,
    en: (parts: string) => `From the 1974 deck: ${parts}.`,
  },
  inferred: { is: (parts: string) => `Ályktað: ${parts}.`, en: (parts: string) => `Inferred: ${parts}.` },
  reconstruction: { is: (parts: string) => `Nýtt: ${parts}.`, en: (parts: string) => `New: ${parts}.` },
  set: { is: 'heiti samstæðunnar', en: 'the set’s name' },
  name: { is: 'val á persónu', en: 'the choice of person' },
  text: { is: 'texti', en: 'the text' },
  picture: { is: 'mynd', en: 'the picture' },
  deckGuess: {
    is: 'Samstæðurnar og reglurnar eru frá 1974. Val á fólki, textar og myndir eru tilgáta okkar.',
    en: 'The sets and rules are from 1974. The choice of people, the texts and the pictures are our reconstruction.',
  },
  deckPartly: {
    is: (count: number) =>
      `${count} spil af 60 ${isSingularInIcelandic(count) ? 'sýnir' : 'sýna'} mynd eða texta frá 1974. Annað er tilgáta okkar, eins og fram kemur við hvert spil.`,
    en: (count: number) =>
      `${count} of the 60 cards ${count === 1 ? 'shows' : 'show'} a picture or text from 1974. The rest is our reconstruction, as each card says.`,
  },
  deckMostly: {
    is: 'Öll spilin sýna mynd eða texta frá 1974. Við hvert spil kemur fram hvað er tilgáta okkar.',
    en: 'Every card shows a picture or text from 1974. Each says which parts are ours.',
  },
  deckOriginal: { is: 'Öll spilin eru úr stokknum frá 1974.', en: 'Every card comes from the 1974 deck.' },
  drawnBack: {
    is: 'Á bakinu frá 1974 hringa ormar sig saman. Þessi teikning af þeim er ný.',
    en: 'The 1974 back shows serpents coiling together. This drawing of them is new.',
  },
  scannedBack: { is: 'Bakið er úr stokknum frá 1974.', en: 'The back is from the 1974 deck.' },
  quoted: {
    is: (source: string) => `Orðrétt eftir skráningu: ${source}. Uppsetningin er ný.`,
    en: (source: string) => `Word for word as recorded by ${source}. The layout and the translation are ours.`,
  },
  quotedWithScan: {
    is: 'Spjaldið er úr stokknum frá 1974.',
    en: 'The card is from the 1974 deck. The translation is new.',
  },
  accession: { is: (number: string) => `Safnnúmer ${number}`, en: (number: string) => `Accession no. ${number}` },
} satisfies Messages;
