import { expect, test } from 'vitest';
import { CATEGORIES } from '@domain/groups/categories';
import { composeCover } from './compose-cover';

test('a group always gets the same cover', () => {
  expect(composeCover('Fishing', 'abc')).toEqual(composeCover('Fishing', 'abc'));
});

test.each(CATEGORIES)('%s covers vary even between ids that are alike', (category) => {
  const covers = Array.from({ length: 20 }, (_, index) => composeCover(category, `group-${index}`));
  expect(new Set(covers.map((cover) => JSON.stringify(cover))).size).toBeGreaterThan(10);
  for (const { emoji, spots } of covers) expect(emoji.length).toBeGreaterThanOrEqual(spots.length);
});
