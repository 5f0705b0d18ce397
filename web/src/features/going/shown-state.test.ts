import { expect, test } from 'vitest';
import { shownState } from './shown-state';

test.each([
  ['booked', true, true, 'shown'],
  ['waitlisted', true, true, 'later'],
  ['requested', true, true, 'later'],
  ['booked', true, false, 'off'],
  ['booked', false, true, 'hidden'],
  ['booked', false, false, 'hidden'],
  ['booked', null, true, 'undecided'],
  ['booked', null, false, null],
] as const)('%s with shown %s and showGoing %s is %s', (status, shown, showGoing, expected) => {
  expect(shownState({ status, shown }, { showGoing })).toBe(expected);
});
