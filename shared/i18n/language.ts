export const languages = ['is', 'en'] as const;
export type Language = (typeof languages)[number];

/** One text in both languages. In an imported deck either side may be empty. */
export interface Localized {
  is: string;
  en: string;
}

export function otherLanguage(language: Language): Language {
  return language === 'is' ? 'en' : 'is';
}

/** The text to show, with the language it is really in: the other one stands in for a missing translation. */
export function inLanguage(text: Localized, wanted: Language): { text: string; language: Language } {
  const language = text[wanted] === '' && text[otherLanguage(wanted)] !== '' ? otherLanguage(wanted) : wanted;
  return { text: text[language], language };
}
