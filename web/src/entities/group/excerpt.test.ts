import { expect, test } from 'vitest';
import { excerpt } from './excerpt';

test('keeps 60 characters whole, and cuts 61', () => {
  expect(excerpt('a'.repeat(60))).toBe('a'.repeat(60));
  expect(excerpt('a'.repeat(61))).toBe(`${'a'.repeat(50)}…`);
});

test('cuts at the last whole word, and leaves no comma before the ellipsis', () => {
  expect(excerpt('We meet by the bandstand with pencils and ink, whatever the weather.')).toBe(
    'We meet by the bandstand with pencils and ink…',
  );
});

test('keeps a word that ends exactly at the cut', () => {
  const fifty = `${'a'.repeat(45)} word`;
  expect(excerpt(`${fifty} and a good deal more`)).toBe(`${fifty}…`);
});

test.each(['👨‍👩‍👧', 'e\u0301', '🇳🇵', '写'])('counts %s as one character', (character) => {
  expect(excerpt(character.repeat(60))).toBe(character.repeat(60));
  expect(excerpt(character.repeat(61))).toBe(`${character.repeat(50)}…`);
});

test('reads line breaks as spaces', () => {
  expect(excerpt(' Bring a pen.\n\nWe have paper. ')).toBe('Bring a pen. We have paper.');
});
