import { expect, test } from 'vitest';
import { CATEGORIES } from '@domain/groups/categories';
import { COVERS_PER_CATEGORY } from '@domain/groups/covers';
import { composeCover, coverOf, siteCover } from './compose-cover';

test('a group always gets the same cover', () => {
  expect(composeCover('Fishing', 'abc')).toEqual(composeCover('Fishing', 'abc'));
});

test.each(CATEGORIES)('%s covers vary even between ids that are alike', (category) => {
  const covers = Array.from({ length: 20 }, (_, index) => composeCover(category, `group-${index}`));
  expect(new Set(covers.map((cover) => JSON.stringify(cover))).size).toBeGreaterThan(10);
  for (const { emoji, spots } of covers) expect(emoji.length).toBeGreaterThanOrEqual(spots.length);
});

test.each(CATEGORIES)('no two covers of %s share a ground or a layout', (category) => {
  const covers = Array.from({ length: COVERS_PER_CATEGORY }, (_, index) =>
    siteCover({ category, variant: index + 1 }),
  );
  expect(new Set(covers.map(({ background }) => background)).size).toBe(COVERS_PER_CATEGORY);
  expect(new Set(covers.map(({ spots }) => spots)).size).toBe(COVERS_PER_CATEGORY);
});

test('a chosen cover may be of another category, and without one a series shares its own', () => {
  const group = { id: 'a', seriesId: 's', category: 'Fishing', cover: '' } as const;
  expect(coverOf(group)).toEqual(coverOf({ ...group, id: 'b' }));
  expect(coverOf({ ...group, cover: 'cooking-2' })).toEqual(
    siteCover({ category: 'Cooking', variant: 2 }),
  );
});
