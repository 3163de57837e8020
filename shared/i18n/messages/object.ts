import type { Messages } from '../translate';

export const rulesMessages = {
  tabs: { is: 'Spilareglur', en: 'The rules' },
  steps: { is: 'Svona er spilað', en: 'How to play' },
  printed: { is: 'Regluspjaldið frá 1974', en: 'The 1974 rule card' },
  ours: { is: 'Okkar viðbætur', en: 'Our rulings' },
} satisfies Messages;

export const correctionMessages = {
  title: { is: 'Leiðréttingin', en: 'The correction card' },
  explanation: {
    is: 'Þetta spjald fylgir stokknum. Á spili Eggerts Ólafssonar er vísa, og hér er tekið fram að hún sé eftir Jón Ólafsson (1850–1916).',
    en: 'This card comes with the deck. Eggert Ólafsson’s card carries a verse, and here we are told that it is by Jón Ólafsson (1850–1916).',
  },
  verseUnknown: {
    is: 'Við vitum ekki hver vísan er og sýnum hana því ekki.',
    en: 'We do not know which verse it is, so we show none.',
  },
  openCard: { is: 'Skoða spil Eggerts', en: 'See Eggert’s card' },
} satisfies Messages;

export const aboutMessages = {
  title: { is: 'Um spilin', en: 'About the deck' },
  object: { is: 'Gripurinn', en: 'The object' },
  honesty: { is: 'Hvað er upprunalegt?', en: 'What is original?' },
  credits: { is: 'Heimildir', en: 'Credits' },
  backs: { is: 'Bökin tvö, rautt og blátt', en: 'The two backs, red and blue' },
  record: {
    is: 'Í skráningu safnsins eru samstæðurnar fimmtán taldar upp, en aðeins tveir menn nefndir sem eiga spil: Brynjólfur Pétursson og Eggert Ólafsson. Regluspjaldið og leiðréttingin eru birt orðrétt.',
    en: 'The catalogue record lists the fifteen sets, but names only two people who have a card: Brynjólfur Pétursson and Eggert Ólafsson. The rule card and the correction card are quoted word for word.',
  },
  reconstructed: {
    is: 'Þar sem upprunalega spilið vantar höfum við valið fólk sem hæfir samstæðunni og gefið því nýjan texta og tákn úr sögu þess. Táknin eru ekki teikningar Halldórs Péturssonar.',
    en: 'Where the original card is missing, we chose a person who fits the set and gave them a new text and an emblem from their story. The emblems are not Halldór Pétursson’s drawings.',
  },
  tableCaption: { is: 'Fjöldi spila', en: 'Cards' },
  original: { is: 'Frá 1974', en: 'From 1974' },
  inferred: { is: 'Ályktað', en: 'Inferred' },
  reconstruction: { is: 'Tilgáta', en: 'Ours' },
  name: { is: 'Persóna', en: 'Person' },
  text: { is: 'Texti', en: 'Text' },
  picture: { is: 'Mynd', en: 'Picture' },
  recordLabel: { is: 'Skráning', en: 'Catalogue record' },
  textsLabel: { is: 'Nýir textar', en: 'New texts' },
  texts: {
    is: 'Mállíkan samdi textana og þýðingarnar eftir heimildunum sem getið er við hvert spil. Efnið hefur ekki verið prófarkalesið.',
    en: 'A language model wrote the texts and translations from the sources named beside each card. They have not been proofread.',
  },
  emblemsLabel: { is: 'Nýjar myndir', en: 'New pictures' },
  emblems: {
    is: 'Mállíkan teiknaði táknin og ormana fyrir sýninguna. Strandlína Íslands er frá Natural Earth.',
    en: 'A language model drew the emblems and serpents for this exhibit. Iceland’s coastline is from Natural Earth.',
  },
  typeLabel: { is: 'Letur og smámerki', en: 'Type and icons' },
  type: {
    is: 'Alegreya og Alegreya Sans (SIL Open Font License). Lucide (ISC).',
    en: 'Alegreya and Alegreya Sans (SIL Open Font License). Lucide (ISC).',
  },
  scansLabel: { is: 'Skannaðar myndir', en: 'Scans' },
} satisfies Messages;
