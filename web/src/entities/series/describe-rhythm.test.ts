import { expect, it } from 'vitest';
import { ENGLISH } from '@domain/language/choose-language';
import { describeRhythm } from './describe-rhythm';

it('names the weekday, and for a month which one', () => {
  expect(describeRhythm('week', null, ENGLISH)).toBe('Weekly');
  expect(describeRhythm('fortnight', '2027-03-09', ENGLISH)).toBe('Fortnightly on Tuesday');
  expect(describeRhythm('month', '2027-03-09', ENGLISH)).toBe('Monthly on the second Tuesday');
  expect(describeRhythm('month', '2027-03-30', ENGLISH)).toBe('Monthly on the last Tuesday');
});

it('says "last" of a fourth weekday only if that was chosen, and it is the last', () => {
  expect(describeRhythm('month', '2027-02-26', ENGLISH)).toBe('Monthly on the fourth Friday');
  expect(describeRhythm('month', '2027-02-26', ENGLISH, true)).toBe('Monthly on the last Friday');
  expect(describeRhythm('month', '2027-04-23', ENGLISH, true)).toBe('Monthly on the fourth Friday');
});
