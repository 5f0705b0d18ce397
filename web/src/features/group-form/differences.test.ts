import { expect, it } from 'vitest';
import { groupInput } from '@domain/groups/group-input';
import type { LaterMeeting } from '@/entities/series/api/get-later-meetings';
import { alignment, differencesOf } from './differences';

const meeting = (_id: string, differs: string[], more?: Partial<LaterMeeting>): LaterMeeting => ({
  _id,
  startsAt: new Date(0),
  timeZone: 'UTC',
  status: 'upcoming',
  movedByHand: false,
  differs,
  ...more,
});

const summary = (later: LaterMeeting[], resets = false) =>
  differencesOf(later, resets).map(({ topic, meetings }) => [
    topic,
    ...meetings.map(({ _id }) => _id),
  ]);

it('offers the meeting type, the location and the link as one', () => {
  const online = meeting('b', ['meetingType', 'meetLink', 'maxMembers']);
  expect(summary([meeting('a', ['location']), online, meeting('c', [])])).toEqual([
    ['venue', 'a', 'b'],
    ['maxMembers', 'b'],
  ]);

  const details = groupInput.parse({
    groupName: 'Go club',
    category: 'Board Games',
    description: 'All levels.',
    meetingType: 'location',
    location: 'The Old Library',
    startDate: '2027-03-20',
    time: '19:00',
    maxMembers: 8,
  });
  expect(alignment(['venue'], details)).toEqual({
    meetingType: 'location',
    location: 'The Old Library',
    meetLink: '',
    cityId: null,
  });
  expect(alignment(['city'], { ...details, cityId: '2643743' })).toEqual({ cityId: '2643743' });
});

it('offers the city apart from the location, and not for an online meeting', () => {
  const later = [
    meeting('a', ['cityId']),
    meeting('online', ['meetingType', 'location', 'cityId', 'meetLink']),
  ];
  expect(summary(later)).toEqual([
    ['venue', 'online'],
    ['city', 'a'],
  ]);
});

it('does not offer a time that the edit would leave alone', () => {
  const later = [
    meeting('moved', ['time'], { movedByHand: true }),
    meeting('started', ['time'], { status: 'happening' }),
  ];
  expect(summary(later)).toEqual([]);
  expect(summary(later, true)).toEqual([['time', 'moved']]);
});
