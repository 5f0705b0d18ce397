import { expect, it } from 'vitest';
import { describeRhythm } from './describe-rhythm';

it('names the weekday, and for a month which one', () => {
  expect(describeRhythm('week', null)).toBe('Weekly');
  expect(describeRhythm('fortnight', '2027-03-09')).toBe('Fortnightly on Tuesday');
  expect(describeRhythm('month', '2027-03-09')).toBe('Monthly on the second Tuesday');
  expect(describeRhythm('month', '2027-03-30')).toBe('Monthly on the last Tuesday');
});

it('says "last" of a fourth weekday only if that was chosen, and it is the last', () => {
  expect(describeRhythm('month', '2027-02-26')).toBe('Monthly on the fourth Friday');
  expect(describeRhythm('month', '2027-02-26', true)).toBe('Monthly on the last Friday');
  expect(describeRhythm('month', '2027-04-23', true)).toBe('Monthly on the fourth Friday');
});
