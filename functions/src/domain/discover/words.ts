import { searchWords } from '../groups/search';

/**
 * How Discover compares what is typed with a text. A typed word is found:
 * - at the start of a word, if it has three letters, and anywhere in a title's word, if it has four;
 * - as a whole word or several run together, in the singular or the plural, and with or without -ing.
 */

const SHORT = 3;
const LONG = 5;

/** Scripts without spaces. Each of their characters counts as a word. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}ー]/gu;

/** English, German and Spanish, without accents. */
const FILLERS = new Set([
  ...['&', 'a', 'an', 'and', 'at', 'for', 'in', 'me', 'near', 'of', 'the'],
  ...['am', 'bei', 'das', 'der', 'die', 'fur', 'im', 'mit', 'und'],
  ...['cerca', 'con', 'de', 'del', 'el', 'en', 'la', 'para', 'y'],
]);

/** More than any real text within the limits. Some characters unfold into whole phrases. */
const MOST_LETTERS = 12_000;

const start = (text: string, length: number) => Array.from(text).slice(0, length).join('');
const size = (text: string) => Array.from(text).length;

/** A text as it is stored for searching: its words, each between spaces. */
export function plainText(text: string): string {
  const words = searchWords(text).join(' ').replace(UNSPACED, ' $& ').replace(/ +/g, ' ');
  return ` ${start(words, MOST_LETTERS).trim()} `;
}

/** A title, and all else that is searched. Both are `plainText`. */
export interface Texts {
  title: string;
  rest: string;
}

const inTitle = (term: string) => `^${term}`;

/** An entry that would have more terms has this one instead, and is read by every search. */
const MOST_TERMS = 500;
const TOO_MANY = '*';

/** From each word's start, running on: the first three letters, the first five, and words too short for either. */
function startTerms(text: string, lengths: number[]): string[] {
  const words = text.split(' ').filter(Boolean);
  return words.flatMap((word, at) => [
    ...[word, word + (words[at + 1] ?? '')].filter((short) => size(short) < SHORT),
    ...lengths.map((length) => start(words.slice(at, at + length).join(''), length)),
  ]);
}

/** The terms by which an entry with these texts is looked up. */
export function entryTerms({ title, rest }: Texts): string[] {
  const letters = Array.from(title.replaceAll(' ', ''));
  const parts = letters.map((_, at) => letters.slice(at, at + SHORT).join(''));
  const ofRest = new Set(startTerms(rest, [SHORT, LONG]));
  return [
    ...new Set([...startTerms(title, []), ...parts].map(inTitle)),
    ...(ofRest.size > MOST_TERMS ? [TOO_MANY] : ofRest),
  ];
}

/** A word, and its other forms if it is English. All start with the same three letters. */
function forms(word: string): string[] {
  const others = [
    word.replace(/(?<!s)s$/, ''),
    word.replace(/(?<=ss|x|ch|sh)es$/, ''),
    word.replace(/ies$/, 'y'),
    word.replace(/(?<=(.))\1?ing$/, ''),
    word.replace(/ing$/, ''),
    word.replace(/ing$/, 'e'),
    word.replace(/es?$/, 'ing'),
  ];
  const close = (form: string) => size(word) > SHORT && form.startsWith(start(word, SHORT));
  return [...new Set([word, ...others.filter(close)])];
}

const escape = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

interface TypedWord {
  inTitle: RegExp;
  inRest: RegExp;
  /** An entry with this word in its title has the first term, and any other that has it one of the rest. */
  terms: [string, ...string[]];
}

function readWord(word: string): TypedWord {
  const all = forms(word);
  const spaced = all.map((form) => Array.from(form, escape).join(' ?')).join('|');
  const whole = size(word) < SHORT ? ` ${spaced} ` : ` ${escape(word)}| (?:${spaced})s? `;
  const long = all.filter((form) => size(form) > SHORT);
  const within =
    size(word) > SHORT ? [escape(word), ...long.map((form) => `${escape(form)}s? `)] : [];
  const shared = (length: number) =>
    all.every((form) => size(form) >= length && start(form, length) === start(word, length));
  return {
    inTitle: new RegExp([whole, ...within].join('|'), 'u'),
    inRest: new RegExp(whole, 'u'),
    terms: [
      inTitle(start(word, SHORT)),
      ...new Set(all.map((form) => start(form, shared(LONG) ? LONG : SHORT))),
      TOO_MANY,
    ],
  };
}

export type Match = 'title' | 'rest';

export interface Search {
  /** `title` if the title alone has every word, and null if some word is nowhere. */
  match: (texts: Texts) => Match | null;
  /** For each of a few words, terms of which every match of this kind has one. */
  lookups: (kind: Match) => string[][];
}

/** Each costs a search a count. */
const MOST_LOOKUPS = 4;

export function searchFor(typed: string): Search {
  const all = searchWords(typed);
  const telling = all.filter((word) => !FILLERS.has(word));
  const words = (telling.length > 0 ? telling : all)
    .sort((first, second) => second.length - first.length)
    .map(readWord);
  return {
    match({ title, rest }) {
      if (words.length === 0) return null;
      const missing = words.filter((word) => !word.inTitle.test(title));
      if (missing.length === 0) return 'title';
      return missing.every((word) => word.inRest.test(rest)) ? 'rest' : null;
    },
    lookups: (kind) =>
      words.slice(0, MOST_LOOKUPS).map(({ terms }) => (kind === 'title' ? [terms[0]] : terms)),
  };
}
