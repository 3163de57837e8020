const faces = [
  '500 1em Alegreya',
  'italic 500 1em Alegreya',
  '700 1em Alegreya',
  '500 1em "Alegreya Sans"',
  '700 1em "Alegreya Sans"',
];

/** Fetched before the first screen, which would otherwise be laid out twice: once in a system font. */
export async function loadFonts(): Promise<void> {
  await Promise.allSettled(faces.map((face) => document.fonts.load(face)));
}
