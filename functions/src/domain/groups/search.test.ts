import fc from 'fast-check';
import { expect, test } from 'vitest';
import { indexTerms, lookupTerms, matches, searchWords } from './search';

const finds = (query: string, title: string) =>
  lookupTerms(searchWords(query)).every((term) => indexTerms(searchWords(title)).includes(term)) &&
  matches(searchWords(title), searchWords(query));

test.for([
  ['strasse', 'Läufer der Straße'],
  ['ISTANBUL', 'İstanbul Koşu'],
  ['lodz', 'Bieg po Łódź'],
  ['οδος', 'ΟΔΌΣΤΡΩΜΑ'],
  ['шахмат', 'Клуб ШАХМАТИСТОВ'],
  ['كتاب', 'نادي الكِتاب'],
  ['독서', '주말독서모임'],
  ["writer's", 'Writer’s Room'],
  ['c#', 'C# Study Group'],
  ['🎲', 'Games🎲Night'],
])('%s finds %s', ([query, title]) => {
  expect(finds(query, title)).toBe(true);
});

test.for([
  ['c#', 'Chess'],
  ['d&d', 'Drawing'],
  ['parksk', 'Park Sketchers'],
  ['photographic', 'Photography'],
])('%s does not find %s', ([query, title]) => {
  expect(finds(query, title)).toBe(false);
});

test('any title is found by itself', () => {
  const titles = fc
    .string({ unit: 'grapheme', maxLength: 40 })
    .filter((title) => searchWords(title).length > 0);
  fc.assert(
    fc.property(titles, (title) => finds(title, title)),
    { seed: 1 },
  );
});
