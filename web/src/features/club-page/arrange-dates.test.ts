import { expect, test } from 'vitest';
import { arrangeDates } from './arrange-dates';

const at = (hour: number) => ({
  startsAt: new Date(Date.UTC(2027, 2, 20, hour)),
  durationMinutes: 120,
});

test('a date that has started is still coming until it ends', () => {
  expect(arrangeDates([at(18)], [at(11), at(10), at(4)], at(12).startsAt)).toEqual({
    coming: [at(11), at(18)],
    past: [at(10), at(4)],
  });
});

test('a date that ends while the page is open leads the past ones', () => {
  expect(arrangeDates([at(13), at(18)], [at(4)], at(16).startsAt)).toEqual({
    coming: [at(18)],
    past: [at(13), at(4)],
  });
});
