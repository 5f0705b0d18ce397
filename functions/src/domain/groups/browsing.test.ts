import { expect, it } from 'vitest';
import { browsingParams, readBrowsing } from './browsing';

it('keeps the whole of a search in the address', () => {
  const browsing = { search: 'Pens & Paint #2', sort: 'oldest' } as const;
  expect(readBrowsing(new URLSearchParams(String(browsingParams(browsing))))).toEqual(browsing);
});

it('leaves an empty search out', () => {
  expect(String(browsingParams({ search: '  ', sort: 'latest' }))).toBe('sort=latest');
});

it('makes sense of an address that was edited by hand', () => {
  const { search, sort } = readBrowsing(new URLSearchParams(`sort=up&search=${'a'.repeat(500)}`));
  expect([search.length, sort]).toEqual([100, 'latest']);
});
