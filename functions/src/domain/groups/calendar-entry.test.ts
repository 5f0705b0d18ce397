import { expect, test } from 'vitest';
import { ENGLISH } from '../language/choose-language';
import { googleCalendarUrl } from './calendar-entry';

const meeting = {
  id: 'g',
  groupName: 'Pens & Paint #2',
  meetingType: 'location',
  location: '1+1 Main St',
  startsAt: new Date('2027-04-27T17:30Z'),
  timeZone: 'Europe/Berlin',
  durationMinutes: 90,
  revision: 0,
} as const;

const query = (description: string) =>
  Object.fromEntries(
    new URL(googleCalendarUrl({ ...meeting, description }, 'https://a.example', ENGLISH.t))
      .searchParams,
  );

test('the Google Calendar link keeps the whole text', () => {
  expect(query('50% ink')).toMatchObject({
    text: 'Pens & Paint #2',
    location: '1+1 Main St',
    dates: '20270427T173000Z/20270427T190000Z',
    details: '50% ink\n\nhttps://a.example/all-group/g',
  });
});

test("a description too long for a link gives way to the page's address", () => {
  expect(query('語'.repeat(5_000)).details).toBe('https://a.example/all-group/g');
});
