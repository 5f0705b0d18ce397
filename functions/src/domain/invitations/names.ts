import { isMistyped } from './addresses';

/** What the other columns of a member list say. */
const STATUS =
  /^(?:yes|no|ja|nein|oui|non|true|false|x|(?:un)?paid|(?:in)?active|member|guest|going|maybe)$/i;

const wordsOf = (name: string) =>
  name
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean);
const isLowerCase = (words: string) =>
  words !== words.toUpperCase() && words === words.toLowerCase();

export function isStatus(words: string): boolean {
  return STATUS.test(words);
}

export function isName(words: string): boolean {
  return /^\p{L}[^\d/]*$/u.test(words) && !isMistyped(words) && !isStatus(words);
}

/** By whole words: "Johnson" does not hold "John". */
export function holdsName(whole: string, part: string): boolean {
  const words = new Set(wordsOf(whole));
  return wordsOf(part).every((word) => words.has(word));
}

/** Of cells without headings. A first and a last name may be two, but two whole names are not one. */
export function nameFrom(cells: string[]): string {
  const [first = '', second = ''] = cells.filter(isName);
  const isRemark = isLowerCase(second) && !isLowerCase(first);
  const bothWhole = first.includes(' ') && /^\p{Lu}.* /u.test(second);
  return isRemark || bothWhole || holdsName(first, second) ? first : `${first} ${second}`;
}
