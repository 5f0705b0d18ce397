import { gzipSync } from 'node:zlib';
import { SITE, uniqueWord } from './support/backend';
import { hold } from './support/faults';
import { book, createGroup, ONLINE, YEAR } from './support/groups';
import { createMember } from './support/members';
import { expect, PHONE, test } from './support/test';

const HOSTILE = `Pens & "Paint" $& </script><script>alert(1)</script>`;

test('a group is readable, and described to chats and search engines, with no script', async ({
  open,
  request,
}) => {
  const fields = {
    ...ONLINE,
    groupName: HOSTILE,
    arrivalNote: 'Code 4711',
    timeZone: 'Asia/Kathmandu',
  };
  const [owner, member] = [await createMember(), await createMember('Booked Person')];
  const group = await createGroup(owner, fields);
  await book(member, group);
  const page = await open(`${group.path}?utm=chat`, { javaScriptEnabled: false });

  await expect(page.getByRole('heading', { level: 1 })).toHaveText(HOSTILE);
  await expect(page).toHaveTitle(`Pastime | ${HOSTILE}`);
  for (const text of ['6:30 PM', 'Online', '3 places left', 'Bring a pencil']) {
    await expect(page.getByRole('main')).toContainText(text);
  }
  const meta = (name: string) => page.locator(`meta[property="${name}"], meta[name="${name}"]`);
  for (const name of ['og:title', 'twitter:title'])
    await expect(meta(name)).toHaveAttribute('content', HOSTILE);
  await expect(page.locator('link[rel="canonical"]')).toHaveAttribute('href', SITE + group.path);
  const image = await request.get((await meta('og:image').getAttribute('content')) ?? '');
  expect(image.headers()['content-type']).toBe('image/jpeg');
  expect(
    JSON.parse((await page.locator('[type="application/ld+json"]').textContent()) ?? ''),
  ).toMatchObject({
    '@type': 'Event',
    name: HOSTILE,
    startDate: `${YEAR}-06-15T18:30:00+05:45`,
    location: { '@type': 'VirtualLocation', url: SITE + group.path },
    remainingAttendeeCapacity: 3,
  });

  // Even to its owner: the CDN hands one copy to everyone.
  const response = await request.get(group.path, {
    headers: { Authorization: `Bearer ${owner.idToken}` },
  });
  expect(response.headers()['cache-control']).toBe('public, max-age=0, s-maxage=60');
  for (const secret of [ONLINE.meetLink, 'Code 4711', owner.email, member.name, member.uid]) {
    expect(await response.text()).not.toContain(secret);
  }
});

test('Home and All Groups come with their groups', async ({ open }) => {
  const group = await createGroup(await createMember());
  const all = await open('/all-group', { javaScriptEnabled: false });
  await expect(all.getByRole('article').filter({ hasText: group.name })).toBeVisible();
  const home = await open('/', { javaScriptEnabled: false });
  await expect(home.getByRole('heading', { name: 'Start Something You Love' })).toBeVisible();
  await expect(home.getByRole('link', { name: /View Details/ }).first()).toBeVisible();
});

test('the app takes over the very elements that the server sent, in the dark theme', async ({
  open,
}) => {
  const group = await createGroup(await createMember());
  const page = await open('/about-us', { viewport: PHONE, timezoneId: 'Asia/Tokyo' });
  await page.evaluate(() => localStorage.setItem('theme', 'dark'));
  const release = await hold(page, '**/assets/*.js');
  await page.goto(group.path, { waitUntil: 'commit' });

  const heading = page.getByRole('heading', { level: 1 });
  await expect(heading).toBeVisible();
  await expect(page.locator('body')).toHaveCSS('background-color', 'rgb(21, 19, 26)');
  const sent = await heading.elementHandle();
  release();
  await expect(page.getByRole('link', { name: 'Sign In to Book' })).toBeVisible();
  expect(await sent?.evaluate((element) => element.isConnected)).toBe(true);
  await expect(page.getByRole('button', { name: 'Switch to light theme' })).toBeVisible();
  await expect(page.locator('title')).toHaveCount(1);
});

test('a search typed before the app is there is kept', async ({ open }) => {
  const page = await open('/about-us');
  const release = await hold(page, '**/assets/*.js');
  await page.goto('/all-group', { waitUntil: 'commit' });
  const word = uniqueWord();
  await page.getByLabel('Search by title').fill(word);
  release();
  await expect(page.getByRole('button', { name: 'Clear search' })).toBeVisible();
  await page.getByRole('button', { name: 'Search', exact: true }).click();
  await expect(page).toHaveURL(new RegExp(`search=${word}`));
});

test('crawlers get a sitemap, robots.txt and a real 404', async ({ request }) => {
  const group = await createGroup(await createMember());
  expect(await (await request.get('/sitemap.xml')).text()).toContain(
    `<loc>${SITE}${group.path}</loc>`,
  );
  expect(await (await request.get('/robots.txt')).text()).toContain(`Sitemap: ${SITE}/sitemap.xml`);
  for (const id of ['missing', '__x__', 'a%2Fb']) {
    const missing = await request.get(`/all-group/${id}`);
    expect([missing.status(), await missing.text()]).toEqual([
      404,
      expect.stringContaining('Group not found'),
    ]);
  }
});

test('robots.txt closes the API, but for its calendars and pictures', async ({ request }) => {
  const robots = await (await request.get('/robots.txt')).text();
  // The longest rule that matches decides.
  const rules = [...robots.matchAll(/^(Allow|Disallow): (.+)$/gm)]
    .map(([, verdict, pattern = '']) => ({ verdict, pattern }))
    .sort((first, second) => second.pattern.length - first.pattern.length);
  const verdictOn = (path: string) =>
    rules.find(({ pattern }) => new RegExp(`^${pattern.replaceAll('*', '.*')}`).test(path))
      ?.verdict;

  const paths = Object.keys((await (await request.get('/api/openapi.json')).json()).paths);
  const open = paths.filter((path) => verdictOn(`/api${path}`) !== 'Disallow');
  expect(open).toContain('/calendars/{token}/feed.ics');
  expect(open).toEqual(paths.filter((path) => /\.(ics|jpg)$/.test(path)));
});

test("a group in person gives search engines its place's address", async ({ request }) => {
  const location = '12 Mill Lane, Guildford';
  const group = await createGroup(await createMember(), { location, cityId: '2647793' });
  const html = await (await request.get(group.path)).text();
  const [, event = ''] = /application\/ld\+json">(.*?)<\/script>/.exec(html) ?? [];
  expect(JSON.parse(event).location).toEqual({
    '@type': 'Place',
    name: location,
    address: { '@type': 'PostalAddress', streetAddress: location, addressLocality: 'Guildford' },
  });
});

test('every answer has the security headers, and is cached as suits it', async ({ request }) => {
  const [script = ''] =
    /\/assets\/[^"]+\.js/.exec(await (await request.get('/sign-in')).text()) ?? [];
  const caching = {
    '/': 'public, max-age=0, s-maxage=60',
    '/all-group': 'public, max-age=0, s-maxage=60',
    '/discover': 'public, max-age=0, s-maxage=60',
    '/sign-in': 'no-cache',
    '/dashboard/profile': 'no-cache',
    '/api/groups/featured': 'private, no-store',
    '/nowhere': 'no-cache',
    [script]: 'public, max-age=3600, stale-while-revalidate=2592000',
  };
  for (const [path, cacheControl] of Object.entries(caching)) {
    expect((await request.get(path)).headers(), path).toMatchObject({
      'cache-control': cacheControl,
      'content-security-policy': expect.stringContaining("default-src 'self'"),
      'cross-origin-opener-policy': 'same-origin-allow-popups',
      'x-content-type-options': 'nosniff',
    });
  }
});

test('a group page loads at most 450 kB of compressed JavaScript, even for a booked member', async ({
  open,
}) => {
  const [group, member] = [await createGroup(await createMember(), ONLINE), await createMember()];
  await book(member, group);
  const scripts: Promise<Buffer>[] = [];
  const page = await open(group.path, {
    as: member,
    prepare: (page) =>
      page.on('response', (response) => {
        if (response.request().resourceType() === 'script') scripts.push(response.body());
      }),
  });
  await expect(page.getByRole('link', { name: /^Join at/ })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Cancel Booking' })).toBeVisible();
  await page.getByRole('banner').getByRole('button', { name: 'User menu' }).waitFor();

  const bytes = (await Promise.all(scripts)).reduce((sum, code) => sum + gzipSync(code).length, 0);
  expect(bytes).toBeGreaterThan(100_000);
  expect(bytes).toBeLessThanOrEqual(450_000);
});
