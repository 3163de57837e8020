import type { Language, Localized } from './language';

type Template<Values extends unknown[]> = Record<Language, string | ((...values: Values) => string)>;
type Given<Values extends unknown[]> = {
  [Index in keyof Values]: Values[Index] extends string ? string | Localized : Values[Index];
};

/** A message in both languages, for text that is made before the reader's language is known. */
export function localize<Values extends unknown[] = []>(
  message: Template<Values>,
  ...values: NoInfer<Given<Values>>
): Localized {
  const fill = (language: Language): string => {
    const template = message[language];
    const own = values.map((value) => (typeof value === 'object' ? (value as Localized)[language] : value));
    return typeof template === 'string' ? template : template(...(own as Values));
  };
  return { is: fill('is'), en: fill('en') };
}
