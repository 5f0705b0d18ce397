import type { ReactNode } from 'react';
import { renderToString } from 'react-dom/server';
import { StaticRouter } from 'react-router';
import { afterEach, expect, test, vi } from 'vitest';
import type { Group } from '@domain/groups/group';
import { ENGLISH } from '@domain/language/choose-language';
import { LANGUAGE_NAMES } from '@domain/language/choose-locale';
import { createLanguage } from '@domain/language/language';
import type { Catalog } from '@domain/language/messages';
import { SITE } from '@domain/site';
import { SiteLayout } from '@/app/layout/site-layout';
import { GroupGrid } from '@/entities/group/group-grid';
import { GroupView } from '@/features/group-page/group-view';
import { HomeView } from '@/features/home/home-view';
import { LanguageContext } from '@/locales/use-language';
import { AppTheme } from '@/theme/app-theme';
import { en } from '../../../../functions/src/locales/en/index';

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
  requestCount: 0,
  admission: 'first-come',
  drawAt: null,
  opensHoursBefore: 0,
  ownerId: 'owner',
  organiserIds: ['owner'],
  hiddenWith: [],
  userName: 'Sample Organiser',
  userPhoto: '',
  listed: true,
  seriesId: null,
  clubId: null,
  visibility: 'public',
  calledOff: false,
  revision: 1,
  createdAt: now,
  remindAt: null,
  nextDueAt: null,
};

function render(page: ReactNode, language = ENGLISH): string {
  return renderToString(
    <StaticRouter location="/">
      <LanguageContext value={language}>
        <AppTheme>
          <SiteLayout viewer={undefined} onSignOut={vi.fn()}>
            {page}
          </SiteLayout>
        </AppTheme>
      </LanguageContext>
    </StaticRouter>,
  );
}

function groupPage(changes: Partial<Group> = {}): ReactNode {
  const unknownViewer = {
    viewerTimeZone: undefined,
    isOrganiser: false,
    access: null,
    action: null,
  };
  return <GroupView group={{ ...group, ...changes }} now={now} {...unknownViewer} />;
}

afterEach(() => vi.useRealTimers());

const PAGES: [string, ReactNode][] = [
  ['Home', <HomeView featured={[group]} now={now} />],
  ['a list of groups', <GroupGrid groups={[group]} now={now} />],
  ['a group page', groupPage()],
];

test.each(PAGES)('%s renders without a browser, the same whatever the clock says', (_, page) => {
  expect(typeof window).toBe('undefined');
  const html = render(page);
  for (const text of [group.groupName, '10:00 AM', 'City Park', '3 places left']) {
    expect(html).toContain(text);
  }

  vi.setSystemTime('2040-01-01');
  expect(render(page)).toBe(html);
});

/** English with «» around every message, and German dates. */
const MARKED = createLanguage(
  'de-DE',
  JSON.parse(JSON.stringify(en), (_, value: unknown) =>
    typeof value === 'string' ? `«${value}»` : value,
  ) as Catalog,
);

/** The words on a page, and in its labels, that came from no message. */
function unmarkedWords(html: string): string[] {
  const labels = Array.from(html.matchAll(/ (?:aria-label|alt|title)="(.*?)"/g), ([, one]) => one);
  let text = [html, ...labels].join(' ').replace(/<style.*?<\/style>|<.*?>|&\S+?;/gs, ' ');
  const innermost = /«[^«»]*»/;
  while (innermost.test(text)) text = text.replace(innermost, ' ');
  return text.match(/\p{L}+/gu) ?? [];
}

test.each(PAGES)('%s is written in the language that it is rendered with', (_, page) => {
  const english = render(page);
  const html = render(page, MARKED);
  expect(html).toContain('«3 places left»');
  expect(html).toContain('Mär');

  const { groupName, description, location, userName } = group;
  const names = [
    SITE.name,
    ...SITE.socialLinks.map(({ name }) => name),
    ...Object.values(LANGUAGE_NAMES),
  ];
  const data = [groupName, description, location, userName, ...names, 'Sa. 20. März'].join(' ');
  expect(unmarkedWords(html).filter((word) => !data.includes(word))).toEqual([]);
  expect(render(page)).toBe(english);
});

test('only an http(s) address becomes an image', () => {
  const photo = 'https://example.org/park.jpg';
  expect(render(groupPage({ imageUrl: photo }))).toContain(`src="${photo}"`);
  expect(render(groupPage({ imageUrl: 'park.jpg' }))).not.toContain('park.jpg');
});

test('a night that takes turns shows its requests and its draw, and no places left', () => {
  const drawAt = new Date('2027-03-18T16:00:00Z');
  const turns = {
    admission: 'turns',
    drawAt,
    requestCount: 40,
    requestedPlaces: 40,
    bookedCount: 0,
  } as const;
  const card = render(<GroupGrid groups={[{ ...group, ...turns }]} now={now} />);
  for (const html of [card, render(groupPage(turns))]) {
    expect(html).toContain('40 asked · 8\u00a0places');
    expect(html).not.toContain('places left');
  }
  expect(render(groupPage(turns))).toContain('the draw on Thu, Mar 18, 2027 at 10:00 AM');
  expect(render(groupPage(turns))).not.toContain('comes first next time');
  expect(render(groupPage({ ...turns, seriesId: 'sundays' }))).toContain('comes first next time');
});

test.each([
  [15 * 24, 'Opens Friday 9:00 AM'],
  [24, 'Opens Mar 19, 10:00 AM'],
])('a card whose booking opens %i hours before says "%s"', (opensHoursBefore, text) => {
  expect(render(<GroupGrid groups={[{ ...group, opensHoursBefore }]} now={now} />)).toContain(text);
});

test('a group that is over offers no places', () => {
  const html = render(groupPage({ startsAt: new Date('2027-02-01T00:00:00Z') }));
  expect(html).toContain('Already Done');
  expect(html).not.toContain('places left');
});
