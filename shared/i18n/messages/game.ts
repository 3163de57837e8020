import { isSingularInIcelandic } from '../format';
import type { Messages } from '../translate';
import type { Who } from './talk';

export const gameMessages = {
  table: { is: 'Spilaborðið', en: 'The table' },
  players: { is: 'Leikmenn', en: 'Players' },
  hand: { is: 'Spilin á hendi', en: 'Cards in hand' },
  talk: { is: 'Það sem gerðist síðast', en: 'What has just happened' },
  cards: { is: (n: number) => `${n} spil`, en: (n: number) => `${n} ${n === 1 ? 'card' : 'cards'}` },
  sets: {
    is: (n: number) => `${n} ${isSingularInIcelandic(n) ? 'samstæða' : 'samstæður'}`,
    en: (n: number) => `${n} ${n === 1 ? 'set' : 'sets'}`,
  },
  outOf: { is: (n: number, all: number) => `${n} af ${all}`, en: (n: number, all: number) => `${n} of ${all}` },

  dealing: { is: 'Stokkað og gefið', en: 'Shuffling and dealing' },
  aim: {
    is: 'Safnaðu fjórum spilum í samstæðu. Sá vinnur sem fær flestar samstæður.',
    en: 'Collect four cards to make a set. Whoever has the most sets wins.',
  },
  goAgain: { is: 'Þú mátt spyrja aftur', en: 'You may ask again' },
  pickHeldSet: { is: 'Snertu samstæðu sem þú vilt safna.', en: 'Touch a set that you want to collect.' },
  pickAnySet: {
    is: 'Snertu samstæðu. Þú mátt biðja um hverja sem er.',
    en: 'Touch a set. You may ask for any of them.',
  },
  pickFullSet: {
    is: 'Þú átt heila samstæðu. Snertu hana til að leggja hana niður.',
    en: 'You hold a whole set. Touch it to lay it down.',
  },
  whichCard: { is: 'Hvaða spil viltu biðja um?', en: 'Which card will you ask for?' },
  pickName: { is: 'Snertu nafn sem þig vantar.', en: 'Touch a name that you are missing.' },
  whom: {
    is: (what: string) => `Hvern viltu biðja um ${what}?`,
    en: (what: string) => `Whom will you ask for ${what}?`,
  },
  pickPlayer: { is: 'Ef þú færð spil máttu spyrja aftur.', en: 'If you get a card, you may ask again.' },
  wholeSet: { is: 'Heil samstæða!', en: 'A whole set!' },
  layOrRisk: {
    is: 'Aðrir geta beðið um spilin þar til þú leggur þau niður.',
    en: 'Others can ask for these cards until you lay them down.',
  },
  mustGive: { is: 'Þú átt spilið. Snertu það til að afhenda það.', en: 'You have it. Touch the card to hand it over.' },
  chooseGift: { is: 'Snertu spilið sem þú vilt láta af hendi.', en: 'Touch the card you want to give up.' },
  thinking: { is: 'Hugsar sig um …', en: 'Thinking…' },
  gameOver: { is: 'Leik lokið', en: 'The game is over' },
  watching: {
    is: 'Engin spil eru eftir á hendi. Hinir ljúka leiknum.',
    en: 'There are no cards left in hand. The others finish the game.',
  },
  laidDown: { is: 'Lögð niður', en: 'Laid down' },
  noneHeld: { is: 'Ekkert á hendi', en: 'None in hand' },

  ask: { is: (who: Who) => `Spyrja ${who.accusative}`, en: (who: Who) => `Ask ${who.accusative}` },
  give: { is: 'Afhenda', en: 'Hand over' },
  lay: { is: 'Leggja niður', en: 'Lay down' },
  read: { is: 'Lesa', en: 'Read' },
  missing: { is: 'Vantar', en: 'Missing' },
  askForThis: { is: 'Biðja um', en: 'Ask for' },
  chosen: { is: 'Valið', en: 'Chosen' },
  wholeHand: { is: 'Öll spilin mín', en: 'All my cards' },
  hurry: { is: 'Áfram', en: 'Go on' },
  skipToResult: { is: 'Sjá úrslit', en: 'See result' },
  hint: { is: 'Fá ráð', en: 'Hint' },
  sureHint: {
    is: (who: Who, what: string) => `${who.subject} á örugglega ${what}.`,
    en: (who: Who, what: string) => `${who.subject} is sure to have ${what}.`,
  },
  likelyHint: {
    is: (who: Who, what: string) => `Prófaðu að biðja ${who.accusative} um ${what}.`,
    en: (who: Who, what: string) => `Try asking ${who.accusative} for ${what}.`,
  },

  lookAway: { is: 'Hinir líta undan á meðan.', en: 'Everyone else, look away.' },
  hasWhatWasAsked: {
    is: (who: Who) => `${who.subject} þarf að afhenda spil.`,
    en: (who: Who) => `${who.subject} must hand over a card.`,
  },
  covered: { is: 'Spilin eru á grúfu', en: 'The hands are face down' },
  uncover: { is: 'Sýna spilin mín', en: 'Show my cards' },
  lookAndChoose: { is: 'Skoða og velja', en: 'Look and choose' },
  giveUnseen: { is: 'Afhenda án þess að skoða', en: 'Hand over without looking' },

  earnCard: {
    is: (asker: Who, target: Who) =>
      `${target.subject} ${target.you ? 'átt' : 'á'} spilið. ${asker.subject} ${asker.you ? 'færð' : 'fær'} það með því að svara rétt.`,
    en: (asker: Who, target: Who) =>
      `${target.subject} ${target.you ? 'have' : 'has'} the card. ${asker.subject} must answer correctly to get it.`,
  },
  statement: { is: 'Hvað stendur á spilinu?', en: 'What does the card say?' },
  years: { is: 'Hvaða ártöl eiga við?', en: 'Which dates belong to this person?' },
  companion: { is: 'Hver er í sömu samstæðu?', en: 'Who is in the same set?' },
  notQuite: { is: 'Ekki rétt í þetta sinn', en: 'Not right this time' },
  rightAnswer: { is: 'Rétt svar', en: 'Right answer' },
  wrongAnswer: { is: 'Rangt svar', en: 'Wrong answer' },
  getsCard: {
    is: (who: Who) => `${who.subject} ${who.you ? 'færð' : 'fær'} spilið.`,
    en: (who: Who) => `${who.subject} ${who.you ? 'get' : 'gets'} the card.`,
  },
  keepsCard: {
    is: (who: Who) => `${who.subject} heldur spilinu og ${who.you ? 'átt' : 'á'} leik.`,
    en: (who: Who) =>
      `${who.subject} ${who.you ? 'keep' : 'keeps'} the card and ${who.you ? 'take' : 'takes'} the turn.`,
  },
  wonSet: {
    is: (who: Who) => `${who.subject} ${who.you ? 'náðir' : 'náði'} samstæðu!`,
    en: (who: Who) => `${who.subject} completed a set!`,
  },
  touchToRead: { is: 'Snertu spil til að lesa það.', en: 'Touch a card to read it.' },
} satisfies Messages;
