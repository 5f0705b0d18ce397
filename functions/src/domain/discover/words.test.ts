import fc from 'fast-check';
import { expect, test } from 'vitest';
import { entryTerms, plainText, searchFor } from './words';

const textsOf = (title: string, rest = '') => ({ title: plainText(title), rest: plainText(rest) });

test.for([
  ['board games', 'Board game night', '', 'title'],
  ['boardgame', 'Board game night', '', 'title'],
  ['BOARDGAMES', 'Board-game night', '', 'title'],
  ['board game', 'Boardgames night', '', 'title'],
  ['boardgame', 'Catan', 'Board Games', 'rest'],
  ['parties', 'Tea party', '', 'title'],
  ['sketches', 'Outdoors', 'We sketch.', 'rest'],
  ['hiking', 'Sunday hike', '', 'title'],
  ['hikes', 'Hiking for all', '', 'title'],
  ['running', 'Outdoors', 'A gentle run.', 'rest'],
  ['games', 'Boardgame night', '', 'title'],
  ['reading', 'Ready, steady, cook', '', null],
  ['photo', 'Walk', 'Photography', 'rest'],
  ['ball', 'Football', '', 'title'],
  ['echecs', 'Échecs du jeudi', '', 'title'],
  ['chess in london', 'Chess', 'London', 'rest'],
  ['ajedrez en Madrid', 'Ajedrez', 'Madrid', 'rest'],
  ['Schach für Kinder', 'Kinder: Schach', '', 'title'],
  ['the', 'The Inklings', '', 'title'],
  ['go', 'Go club', '', 'title'],
  ['c++', 'Learn C++', '', 'title'],
  ['d&d', 'Night out', 'We play D&D.', 'rest'],
  ['囲碁', '初心者の囲碁教室', '', 'title'],
  ['将棋', '教室', '毎週将棋を指します', 'rest'],
  ['go', 'Good books', 'Gothic tales', null],
  ['art', 'Party', 'We start at six.', null],
  ['toy', 'Up to you', 'Up to you', null],
  ['cats', 'Catan', 'Catch up', null],
  ['chess paris', 'Chess', 'London', null],
  ['(.*)', 'Anything', '', null],
  ['?!', 'Anything', '', null],
] as const)('"%s" in "%s" with "%s": %s', ([typed, title, rest, match]) => {
  expect(searchFor(typed).match(textsOf(title, rest))).toBe(match);
});

test('every match has a term of each lookup', () => {
  const letters = fc.constantFrom(
    'a',
    'i',
    'e',
    's',
    'y',
    'x',
    'es',
    'ies',
    'ing',
    '碁',
    '🎲',
    ' ',
    ' ',
  );
  const text = (maxLength: number) => fc.string({ unit: letters, maxLength, size: 'max' });
  const seen = new Set();
  const property = fc.property(text(6), text(15), text(60), (typed, title, rest) => {
    const [search, texts] = [searchFor(typed), textsOf(title, rest)];
    const kind = search.match(texts);
    seen.add(kind);
    const terms = new Set(entryTerms(texts));
    return !kind || search.lookups(kind).every((some) => some.some((term) => terms.has(term)));
  });
  fc.assert(property, { seed: 20_270_304, numRuns: 3_000 });
  expect(seen.size).toBe(3);
});

test('a text of very many words has few terms, and is found by its last', () => {
  const rest = Array.from({ length: 5_000 }, (_, at) => String.fromCodePoint(0x4e00 + at)).join('');
  const [search, texts] = [searchFor(rest.slice(-3)), textsOf('Go', rest)];
  const terms = entryTerms(texts);
  expect([terms.length < 10, search.match(texts)]).toEqual([true, 'rest']);
  expect(search.lookups('rest')[0].filter((term) => terms.includes(term))).toHaveLength(1);
});
