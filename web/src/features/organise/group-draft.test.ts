import { expect, it } from 'vitest';
import { blankDraft, changesTo, draftSchema, type GroupDraft } from './group-draft';

const saved: GroupDraft = {
  ...blankDraft('Europe/Madrid'),
  groupName: 'Sunday Park Sketchers',
  category: 'Drawing & Painting',
  description: 'Bring a pencil.',
  location: 'El Retiro',
  startDate: '2027-03-20',
  time: '18:00',
  maxMembers: '8',
};

function edit(change: Partial<GroupDraft>, today = '2027-03-01') {
  const schema = draftSchema({ original: saved, bookedCount: 3, now: () => new Date(today) });
  const { data, error } = schema.safeParse({ ...saved, ...change });
  return data ? changesTo(saved, data) : error.issues.map(({ message }) => message);
}

it('sends only what was edited', () => {
  expect(edit({})).toEqual({});
  expect(edit({ description: ' Bring ink. ', maxMembers: '3' })).toEqual({
    description: 'Bring ink.',
    maxMembers: 3,
  });
});

it('ignores whichever of location and link is hidden', () => {
  expect(edit({ meetLink: 'not a link' })).toEqual({});
  expect(edit({ meetingType: 'online', meetLink: 'meet.google.com/abc' })).toEqual({
    meetingType: 'online',
    meetLink: 'https://meet.google.com/abc',
    location: '',
  });
});

it('lets a past group be edited, but not moved to another past time', () => {
  expect(edit({ groupName: 'Sketchers' }, '2027-04-01')).toEqual({ groupName: 'Sketchers' });
  expect(edit({ time: '19:00' }, '2027-04-01')).toEqual(['The start must be in the future.']);
});

it('refuses a time that the clocks skip, and a date that is missing', () => {
  expect(edit({ startDate: '2027-03-28', time: '02:30' })).toEqual([expect.stringMatching('skip')]);
  expect(edit({ startDate: '' })).toEqual(['Start date is required.']);
});

it('refuses fewer places than are booked', () => {
  expect(edit({ maxMembers: '2' })).toEqual(['Cannot set max members below booked members (3)']);
});
