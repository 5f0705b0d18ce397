import { searchWords } from '../groups/search';

const SHORT = new Map([
  ['st', 'saint'],
  ['ste', 'sainte'],
  ['ft', 'fort'],
  ['mt', 'mount'],
]);

/** The words by which a city's name is compared: "St Albans" and "Saint-Albans" have the same. */
export function cityWords(name: string): string[] {
  return searchWords(name.replace(/[‘ʻʼ`]/g, '')).map((word, at, all) =>
    // The last may be the start of a word that is still being typed.
    at < all.length - 1 ? (SHORT.get(word) ?? word) : word,
  );
}
