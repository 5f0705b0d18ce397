import { expect, vi } from 'vitest';
import { startClub } from '../support/clubs';
import { startPages } from '../support/pages';
import { test } from '../support/site';

/** The words of each row. */
const rowsOf = (html: string) =>
  Array.from(html.matchAll(/<li[ >].*?<\/li>/gs), ([row]) =>
    row
      .replace(/<[^>]*>/g, ' ')
      .replace(/\s+/g, ' ')
      .trim(),
  );

test('the embed lists coming public dates as they stand, and nothing that can act', async ({
  site,
  owner,
  ann,
}) => {
  const club = await startClub(site, owner, { name: 'Chess <script>$&' });
  const on = (day: number, changes: object) =>
    club.create({ startDate: `2999-06-${day}`, groupName: 'Blitz', ...changes });
  const [open, full, off, past] = await Promise.all([
    on(11, { groupName: '<form>Blitz', timeZone: 'Europe/London', arrivalNote: 'Secret door' }),
    on(12, { maxMembers: 1, meetingType: 'online', meetLink: 'https://meet.example.org/secret' }),
    on(13, {}),
    on(14, { groupName: 'Secret past' }),
    on(15, { admission: 'approval' }),
    on(16, { admission: 'turns' }),
    on(17, { opensHoursBefore: 24 }),
    on(18, { groupName: 'Secret by link', visibility: 'link' }),
    on(19, { groupName: 'Secret of members', visibility: 'members' }),
  ]);
  await Promise.all([
    site.book(ann, open),
    site.book(ann, full),
    site.call('POST', `/groups/${off}/call-off`, { as: owner, body: { reason: 'Rain' } }),
    site.db.doc(`groups/${past}`).update({ startsAt: new Date('2020-01-01') }),
  ]);

  const address = `${await startPages(site.db)}/embed/c/${club.id}`;
  const response = await fetch(address, { headers: { Authorization: `Bearer ${owner.token}` } });
  const html = await response.text();

  expect(response.headers.get('Cache-Control')).toBe('public, max-age=0, s-maxage=60');
  expect(rowsOf(html)).toEqual([
    'Jun 11 Tue, Jun 11, 2999 10:30 AM (London time) &lt;form&gt;Blitz The bandstand 9 places left',
    expect.stringMatching(/Online Full Waitlist open$/),
    expect.stringMatching(/bandstand Called off$/),
    expect.stringMatching(/10 places left By approval$/),
    expect.stringMatching(/10 places to draw Takes turns$/),
    expect.stringMatching(/bandstand Opens Jun 16, 10:30 AM$/),
  ]);
  expect(html).toContain('Chess &lt;script&gt;$&amp;</h1>');
  expect(html).toContain('<meta name="robots" content="noindex"/>');
  expect(html).not.toMatch(/<(script|form|button|input)|secret|Ann Member/i);
  const links = html.match(/<a [^>]*>/g);
  expect(links?.at(0)).toContain(`href="/all-group/${open}"`);
  expect(links?.at(-1)).toContain(`href="/c/${club.id}"`);
  expect(links?.filter((link) => !link.includes('target="_blank"'))).toEqual([]);

  // A long list stops, and says where the rest are.
  const stored = (await site.db.doc(`groups/${open}`).get()).data();
  const batch = site.db.batch();
  for (let copy = 0; copy < 20; copy += 1) batch.set(site.db.doc(`groups/copy-${copy}`), stored);
  await batch.commit();
  const long = await (await fetch(address)).text();
  expect(rowsOf(long)).toHaveLength(24);
  expect([html, long].map((page) => page.includes('See all dates'))).toEqual([false, true]);
});

test('it takes a theme, and never falls back on the app', async ({ site, owner }) => {
  const club = await startClub(site, owner);
  const pages = await startPages(site.db);
  async function open(rest: string) {
    const response = await fetch(`${pages}/embed/c/${rest}`);
    const html = await response.text();
    expect(html).not.toContain('<script');
    const schemes = Array.from(html.matchAll(/\{color-scheme:(\w+)/g), ([, scheme]) => scheme);
    return {
      status: response.status,
      caching: response.headers.get('Cache-Control'),
      html,
      schemes,
    };
  }

  expect((await open(club.id)).html).toContain('No public dates yet');
  expect((await open(`${club.id}?theme=dark`)).schemes).toEqual(['dark']);
  expect((await open(`${club.id}?theme=light`)).schemes).toEqual(['light']);
  expect((await open(`${club.id}?theme=pink`)).schemes).toEqual(['light', 'dark']);
  expect(await open('no-such-club')).toMatchObject({
    status: 404,
    html: expect.stringContaining('This club was not found'),
  });

  vi.spyOn(site.db, 'getAll').mockRejectedValueOnce(new Error('Firestore is down.'));
  expect(await open(club.id)).toMatchObject({
    status: 503,
    caching: 'private, no-store',
    html: expect.stringContaining('The dates could not be loaded'),
  });
});
