/**
 * The most characters that a curator may put in, which is what the screens can show. Long texts scroll.
 * A stored deck may hold more, from before a limit was lowered, and still opens.
 */
export const longest = {
  name: 60,
  years: 40,
  hook: 120,
  statement: 100,
  label: 300,
  text: 5000,
};

export type Limits = typeof longest;

/** What the first release took in, and so what its exports may hold. */
export const longestInVersion1: Limits = { ...longest, name: 80, years: 60, statement: longest.text };
