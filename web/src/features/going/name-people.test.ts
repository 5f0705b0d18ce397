import { expect, test } from 'vitest';
import { chooseLanguage, ENGLISH } from '@domain/language/choose-language';
import { namePeople } from './name-people';

test.each([
  [['Ann'], 1, 'Ann'],
  [['Ann', 'Bo'], 2, 'Ann and Bo'],
  [['Ann'], 4, 'Ann and 3 more'],
  [['Ann', 'Bo', 'Cy', 'Di'], 200, 'Ann, Bo, Cy and 197 more'],
  // A face can arrive before its group's count does.
  [['Ann', 'Bo'], 1, 'Ann and Bo'],
  [['🎲'.repeat(40)], 1, `${'🎲'.repeat(28)}…`],
])('%j of %i are "%s"', (names, total, expected) => {
  const people = names.map((userName) => ({ userName }));
  expect(namePeople(people, total, ENGLISH)).toBe(expected);
});

test.each([
  ['en-GB', 'Ana, Bo and Inés'],
  ['de', 'Ana, Bo und Inés'],
  ['es', 'Ana, Bo e Inés'],
])('in %s they are "%s"', (locale, expected) => {
  const people = ['Ana', 'Bo', 'Inés'].map((userName) => ({ userName }));
  expect(namePeople(people, 3, chooseLanguage([locale]))).toBe(expected);
});
