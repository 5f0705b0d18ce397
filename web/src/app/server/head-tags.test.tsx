import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { newGroup } from '@domain/decide/new-group';
import type { Visibility } from '@domain/groups/group';
import { groupInput } from '@domain/groups/group-input';
import { ENGLISH } from '@domain/language/choose-language';
import type { FirstView } from '@domain/pages/first-view';
import { HeadTags } from './head-tags';

const now = new Date('2027-03-01T00:00:00Z');
const NOINDEX = '<meta name="robots" content="noindex"/>';

function tags(data: Partial<FirstView>, path = '/all-group/go'): string {
  const view = { page: 'group', now, locale: 'en', ...data } as const;
  return renderToStaticMarkup(
    <HeadTags address={new URL(path, 'https://example.org')} view={view} language={ENGLISH} />,
  );
}

function groupFor(visibility: Visibility) {
  const details = groupInput.parse({
    groupName: 'House game',
    category: 'Board Games',
    description: 'Stones and tea.',
    meetingType: 'location',
    location: 'The tea house',
    maxMembers: 4,
    startDate: '2027-03-20',
    time: '19:00',
    timeZone: 'UTC',
  });
  return newGroup('go', details, { uid: 'maya', name: 'Maya', photo: '' }, now, undefined, {
    club: null,
    visibility,
  }).group;
}

test('a group by link has a preview for chats, and nothing for search engines', () => {
  const html = tags({ group: groupFor('link') });
  expect(html).toContain('<meta property="og:title" content="House game"/>');
  expect(html).toContain(NOINDEX);
  expect(html).not.toMatch(/canonical|ld\+json/);
  expect(tags({ group: groupFor('public') })).not.toContain(NOINDEX);
});

test('a members-only group has no preview', () => {
  expect(tags({ restricted: true })).toBe(NOINDEX);
});

const club = {
  id: 'go',
  name: 'Go',
  description: '',
  imageUrl: '',
  joining: 'open' as const,
  memberCount: 2,
  organisers: [],
  createdAt: now,
};

test('a club that awaits approval has a preview for chats, and nothing for search engines', () => {
  const html = tags({ page: 'club', club: { ...club, awaitsApproval: true } }, '/c/go');
  expect(html).toContain('<meta property="og:title" content="Go"/>');
  expect(html).toContain(NOINDEX);
  expect(tags({ page: 'club', club }, '/c/go')).not.toContain(NOINDEX);
});

test("a club's preview names its next date, and never an invitation", () => {
  const html = tags(
    { page: 'club', club, list: { groups: [groupFor('public')], hasMore: false } },
    '/c/go?invitation=secret',
  );
  expect(html).toContain('content="2 members · Next: Sat, Mar 20, 2027 at 7:00 PM (UTC)"');
  expect(html).not.toContain('secret');
});

test('search engines are told of a price and an opening, and of no free places in a draw', () => {
  const plain = groupFor('public');
  expect(tags({ group: plain })).toContain('"remainingAttendeeCapacity":4}');
  const html = tags({ group: { ...plain, drawAt: now, price: '£5', opensHoursBefore: 72 } });
  expect(html).toContain('"description":"£5","validFrom":"2027-03-17T19:00:00.000Z"');
  expect(html).not.toContain('remainingAttendeeCapacity');
});
