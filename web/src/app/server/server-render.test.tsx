import type { ReactNode } from 'react';
import { renderToString } from 'react-dom/server';
import { StaticRouter } from 'react-router';
import { afterEach, expect, test, vi } from 'vitest';
import type { Group } from '@domain/groups/group';
import { SiteLayout } from '@/app/layout/site-layout';
import { GroupGrid } from '@/entities/group/group-grid';
import { GroupView } from '@/features/group-page/group-view';
import { HomeView } from '@/features/home/home-view';
import { AppTheme } from '@/theme/app-theme';

const now = new Date('2027-03-01T00:00:00Z');

const group: Group = {
  id: 'sketchers',
  groupName: 'Sunday Park Sketchers',
  category: 'Drawing & Painting',
  description: 'Bring a pencil.',
  imageUrl: '',
  meetingType: 'location',
  location: 'City Park',
  startDate: '2027-03-20',
  time: '10:00',
  timeZone: 'America/Denver',
  startsAt: new Date('2027-03-20T16:00:00Z'),
  durationMinutes: 120,
  maxMembers: 8,
  maxGuests: 0,
  bookedCount: 5,
  waitlistCount: 0,
  ownerId: 'owner',
  organiserIds: ['owner'],
  userName: 'Sample Organiser',
  userPhoto: '',
  listed: true,
  seriesId: null,
  calledOff: false,
  revision: 1,
  createdAt: now,
  remindAt: null,
  nextDueAt: null,
};

function render(page: ReactNode): string {
  return renderToString(
    <StaticRouter location="/">
      <AppTheme>
        <SiteLayout viewer={undefined} onSignOut={vi.fn()}>
          {page}
        </SiteLayout>
      </AppTheme>
    </StaticRouter>,
  );
}

function groupPage(changes: Partial<Group> = {}): ReactNode {
  const unknownViewer = { viewerTimeZone: undefined, isOwner: false, access: null, action: null };
  return <GroupView group={{ ...group, ...changes }} now={now} {...unknownViewer} />;
}

afterEach(() => vi.useRealTimers());

test.each([
  ['Home', <HomeView featured={[group]} now={now} />],
  ['a list of groups', <GroupGrid groups={[group]} now={now} />],
  ['a group page', groupPage()],
])('%s renders without a browser, the same whatever the clock says', (_, page) => {
  expect(typeof window).toBe('undefined');
  const html = render(page);
  for (const text of [group.groupName, '10:00 AM', 'City Park', '3 places left']) {
    expect(html).toContain(text);
  }

  vi.setSystemTime('2040-01-01');
  expect(render(page)).toBe(html);
});

test('only an http(s) address becomes an image', () => {
  const photo = 'https://example.org/park.jpg';
  expect(render(groupPage({ imageUrl: photo }))).toContain(`src="${photo}"`);
  expect(render(groupPage({ imageUrl: 'park.jpg' }))).not.toContain('park.jpg');
});

test('a group that is over offers no places', () => {
  const html = render(groupPage({ startsAt: new Date('2027-02-01T00:00:00Z') }));
  expect(html).toContain('Already Done');
  expect(html).not.toContain('places left');
});
