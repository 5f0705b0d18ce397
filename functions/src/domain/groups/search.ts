/** Longer words are looked up by a part, which keeps a title to about a thousand terms. */
const LONGEST_TERM = 8;
/** Each costs a search a count. */
const MOST_LOOKUP_TERMS = 8;

/** Latin, Greek and Cyrillic accents, and the optional vowel points of Hebrew and Arabic. */
const ACCENTS = /[\u0300-\u036f\u05b0-\u05bc\u064b-\u0652]/g;

/** Letters whose accent or ligature Unicode does not split off. */
const PLAIN: Record<string, string> = { ø: 'o', ł: 'l', đ: 'd', æ: 'ae', œ: 'oe', ς: 'σ' };

/** The words of a text without case or accents. `#` and `&` stay, for "C#" and "D&D". */
export function searchWords(text: string): string[] {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .toUpperCase() // turns ß into SS and ı into I
    .toLowerCase()
    .replace(ACCENTS, '')
    .replace(/[øłđæœς]/g, (letter) => PLAIN[letter] ?? letter)
    .replace(/['’]/g, '')
    .normalize('NFC')
    .split(/(?:(?![#&])[\s\p{P}\p{Cc}\p{Cs}])+/u)
    .filter((word) => word !== '');
}

/** Every term by which these words can be looked up. */
export function indexTerms(words: readonly string[]): string[] {
  const terms = new Set<string>();
  for (const word of words) {
    const letters = Array.from(word);
    letters.forEach((_, from) => {
      let term = '';
      for (const letter of letters.slice(from, from + LONGEST_TERM)) terms.add((term += letter));
    });
  }
  return [...terms];
}

/** Terms that every match has: the start and the end of each word, from the longest words. */
export function lookupTerms(query: readonly string[]): string[] {
  const terms = query
    .map((word) => Array.from(word))
    .sort((first, second) => second.length - first.length)
    .flatMap((letters) => [letters.slice(0, LONGEST_TERM), letters.slice(-LONGEST_TERM)])
    .map((letters) => letters.join(''));
  return [...new Set(terms)].slice(0, MOST_LOOKUP_TERMS);
}

export function matches(title: readonly string[], query: readonly string[]): boolean {
  return query.every((wanted) => title.some((word) => word.includes(wanted)));
}
