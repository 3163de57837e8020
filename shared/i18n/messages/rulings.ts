import type { Messages } from '../translate';

/** What we decided where the rule card is silent. Visitors see it as ours, apart from the card. */
export const rulingMessages = {
  rulingsTitle: { is: 'Það sem við ákváðum', en: 'What we decided' },
  rulingsIntro: {
    is: 'Regluspjaldið svarar ekki öllu. Þessar reglur eru okkar og standa ekki á því.',
    en: 'The rule card leaves some things open. These rulings are ours, and are not on it.',
  },
  allDealt: {
    is: 'Öll spilin eru gefin og enginn bunki er til að draga úr. Leikmenn eru þrír til sex.',
    en: 'Every card is dealt, and there is no pile to draw from. Three to six can play.',
  },
  oneCard: {
    is: 'Eitt spil er afhent í hvert sinn og sá sem lætur það af hendi velur það.',
    en: 'One card is handed over at a time, and the giver picks it.',
  },
  emptyHand: {
    is: 'Ekki má spyrja þann sem á engin spil, né biðja um spil sem maður á sjálfur.',
    en: 'You cannot ask a player who has no cards, or ask for a card that you hold.',
  },
  layOnTurn: { is: 'Þú leggur samstæðu niður þegar þú átt leik.', en: 'You lay a set down on your own turn.' },
  question: {
    is: 'Í þyngsta leiknum velur þú rétta svarið af þremur. Sé svarið rangt á sá leik sem var spurður.',
    en: 'At the hardest level you pick the true statement from three. A wrong answer counts as a miss.',
  },
  ties: { is: 'Verði jafnt deila leikmenn sigrinum.', en: 'A tie is a shared win.' },
  rounds: {
    is: 'Fái einhver í vinahópi aldrei að spyrja byrjar hann nýja umferð og samstæðurnar leggjast saman.',
    en: 'If one of a group of friends never gets to ask, they lead another round, and the sets add up.',
  },

  quickTitle: { is: 'Stutti leikurinn', en: 'The quick game' },
  quickIntro: {
    is: 'Við bættum þessu við svo að leikurinn taki aðeins nokkrar mínútur.',
    en: 'We added these so that a game takes only a few minutes.',
  },
  fiveSets: { is: 'Spilað er með fimm samstæður af fimmtán.', en: 'Five of the fifteen sets are in play.' },
  onlyHeld: { is: 'Þú biður aðeins um samstæðu sem þú átt spil í.', en: 'You ask only for a set that you hold.' },
  laidForYou: { is: 'Heil samstæða er lögð niður fyrir þig.', en: 'A whole set is laid down for you.' },
  turnPasses: { is: 'Klárist spilin þín á næsti leikmaður leik.', en: 'If your hand is empty, the turn passes on.' },
} satisfies Messages;

type Key = keyof typeof rulingMessages;

export const ourRulings = [
  'allDealt',
  'oneCard',
  'emptyHand',
  'layOnTurn',
  'question',
  'ties',
  'rounds',
] as const satisfies Key[];
export const quickGameAdditions = ['fiveSets', 'onlyHeld', 'laidForYou', 'turnPasses'] as const satisfies Key[];
