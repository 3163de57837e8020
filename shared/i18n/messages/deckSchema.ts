import type { Messages } from '../translate';

/** Why a field of a deck file is wrong. Each is shown after the field's path. */
export const deckSchemaMessages = {
  missing: { is: 'Þennan reit vantar.', en: 'This field is missing.' },
  empty: { is: 'Þessi reitur má ekki vera auður.', en: 'This field must not be empty.' },
  notText: { is: 'Hér á að vera texti.', en: 'This must be text.' },
  notWholeNumber: { is: 'Hér á að vera heil tala.', en: 'This must be a whole number.' },
  notPositive: { is: 'Talan þarf að vera stærri en núll.', en: 'The number must be greater than zero.' },
  notList: { is: 'Hér á að vera listi.', en: 'This must be a list.' },
  notGroup: { is: 'Hér eiga að vera reitir innan slaufusviga.', en: 'This must be a group of fields in braces.' },
  notOneOf: {
    is: (values: string) => `Leyfileg gildi: ${values}.`,
    en: (values: string) => `Allowed values: ${values}.`,
  },
  notColour: { is: 'Hér á að vera litur, til dæmis #336699.', en: 'This must be a colour, such as #336699.' },
  notFileName: { is: 'Hér á að vera skráarheiti án slóðar.', en: 'This must be a plain file name with no path.' },
  setCount: {
    is: (wanted: number, found: number) => `Fjöldi samstæðna á að vera ${wanted} en er ${found}.`,
    en: (wanted: number, found: number) => `A deck must have ${wanted} sets, but this one has ${found}.`,
  },
  cardCount: {
    is: (wanted: number, found: number) => `Fjöldi spila í samstæðu á að vera ${wanted} en er ${found}.`,
    en: (wanted: number, found: number) => `A set must have ${wanted} cards, but this one has ${found}.`,
  },
  repeatedId: {
    is: (id: string) => `Auðkennið „${id}“ er þegar í notkun.`,
    en: (id: string) => `The id “${id}” is already in use.`,
  },
  unknownCard: {
    is: (id: string) => `Ekkert spil hefur auðkennið „${id}“.`,
    en: (id: string) => `No card has the id “${id}”.`,
  },
  spanBackwards: { is: 'Tímabilið endar áður en það hefst.', en: 'The span ends before it begins.' },
  invalid: { is: 'Gildið er ekki leyfilegt.', en: 'This value is not allowed.' },
} satisfies Messages;
