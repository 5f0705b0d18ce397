import { expect, it } from 'vitest';
import { checkInResult } from './check-in-result';

const present = { status: 'booked', checkedInAt: new Date(0), checkInUnsent: false } as const;
const door = { today: true, calledOff: false, markedHere: true };

it('says "checked in" only of its own mark, once the server has it', () => {
  expect(checkInResult(present, door)).toBe('done');
  expect(checkInResult({ ...present, checkInUnsent: true }, door)).toBe('sending');
  expect(checkInResult(present, { ...door, markedHere: false })).toBe('already');
  expect(checkInResult({ ...present, checkedInAt: null }, door)).toBe('out');
});

it('admits nobody without a place, whatever mark they had', () => {
  expect(checkInResult(null, door)).toBe('unbooked');
  expect(checkInResult({ ...present, status: 'removed' }, door)).toBe('unbooked');
  expect(checkInResult({ ...present, status: 'waitlisted' }, door)).toBe('waiting');
  expect(checkInResult(present, { ...door, calledOff: true })).toBe('called-off');
});

it('warns of a code for another date, whatever became of that booking', () => {
  const otherDay = { ...door, today: false };
  expect(checkInResult({ ...present, checkedInAt: null }, otherDay)).toBe('other-date');
  expect(checkInResult(null, { ...otherDay, calledOff: true })).toBe('other-date');
});

it.for(['requested', 'declined', 'lapsed', 'turned-away'] as const)(
  'says why someone who is %s has no place',
  (status) => {
    expect(checkInResult({ ...present, status }, door)).toBe(status);
  },
);
