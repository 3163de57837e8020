import type { Messages } from '../translate';

export const browseMessages = {
  title: { is: 'Öll spilin', en: 'All the cards' },
  sets: { is: 'Samstæður', en: 'Sets' },
  previous: { is: 'Fyrri samstæða', en: 'Previous set' },
  next: { is: 'Næsta samstæða', en: 'Next set' },
} satisfies Messages;

export const cardMessages = {
  about: { is: 'Um spilið', en: 'About this card' },
  turnOver: { is: 'Snúa spilinu við', en: 'Turn the card over' },
  backShown: { is: 'Bak spilsins: ormar sem hringa sig saman', en: 'The back of the card: serpents coiling together' },
  sameSet: { is: 'Hin spilin í samstæðunni', en: 'The other three in the set' },
  inTheStory: { is: 'Koma við sögu', en: 'Also in this story' },
  correction: { is: 'Lesa leiðréttinguna', en: 'Read the correction' },
  previous: { is: 'Fyrra', en: 'Previous' },
  next: { is: 'Næsta', en: 'Next' },
  when: { is: 'Hvenær?', en: 'When?' },
  place: { is: 'Sögustaður', en: 'Place' },
  emblem: { is: 'Á myndinni', en: 'In the picture' },
  sources: { is: 'Heimildir', en: 'Sources' },
  transcription: { is: 'Á spilinu stendur', en: 'The card reads' },
  ourText: { is: 'Okkar texti', en: 'Our text' },
  translation: { is: 'Ensk þýðing', en: 'In English' },
} satisfies Messages;

export const zoomMessages = {
  controls: { is: 'Stækkun', en: 'Zoom' },
  zoomIn: { is: 'Stækka', en: 'Zoom in' },
  zoomOut: { is: 'Minnka', en: 'Zoom out' },
  left: { is: 'Til vinstri', en: 'Left' },
  right: { is: 'Til hægri', en: 'Right' },
  up: { is: 'Upp', en: 'Up' },
  down: { is: 'Niður', en: 'Down' },
} satisfies Messages;

export const timelineMessages = {
  title: { is: 'Þúsund ár í sjónhendingu', en: 'A thousand years at a glance' },
  chart: {
    is: 'Æviskeið fólksins á spilunum, frá landnámi til 20. aldar',
    en: 'The lives of the people on the cards, from the settlement to the 20th century',
  },
  people: { is: 'Fólkið í tímaröð', en: 'The people in order of time' },
  certain: { is: 'Ártöl þekkt', en: 'Dates known' },
  uncertain: { is: 'Ártöl óviss', en: 'Dates uncertain' },
  undated: { is: 'Ártöl vantar', en: 'No dates' },
  earlier: { is: 'Fyrr', en: 'Earlier' },
  later: { is: 'Síðar', en: 'Later' },
  chooseSet: { is: 'Velja samstæðu', en: 'Choose a set' },
  everyone: { is: 'Sýna öll spilin', en: 'Show everyone' },
  settlement: { is: 'Landnám', en: 'Settlement' },
  christianity: { is: 'Kristnitaka', en: 'Christianity' },
  covenant: { is: 'Gamli sáttmáli', en: 'Old Covenant' },
  reformation: { is: 'Siðaskipti', en: 'Reformation' },
  homeRule: { is: 'Heimastjórn', en: 'Home rule' },
} satisfies Messages;
