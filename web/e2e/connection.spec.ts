import { expectAccessible } from './support/accessibility';
import { SITE } from './support/backend';
import { hold } from './support/faults';
import { book, createGroup, updateGroup } from './support/groups';
import { LISTEN_CHANNEL, trackListeners } from './support/listeners';
import { createMember } from './support/members';
import {
  bookingPanel,
  button,
  card,
  heading,
  link,
  main,
  row,
  signIn,
  toast,
} from './support/screen';
import { expect, NO_ANSWER, test } from './support/test';

const FIRESTORE_CODE = '**/assets/firestore-*.js';

test('a lost connection is shown, and the page catches up', async ({ open, expectedErrors }) => {
  expectedErrors.push(NO_ANSWER);
  const group = await createGroup(await createMember());
  const page = await open(group.path, { as: await createMember() });
  await expect(button(page, 'Book Now')).toBeEnabled();
  // The last of the page's code to arrive.
  await expect(button(page, 'User menu')).toBeVisible();

  await page.context().setOffline(true);
  await expect(page.getByText('Connection lost')).toBeVisible();
  await button(page, 'Book Now').click();
  await expect(toast(page, 'Booking failed')).toBeVisible();
  await book(await createMember(), group);

  await page.context().setOffline(false);
  await expect(bookingPanel(page)).toContainText('3 places left');
  await expect(page.getByText('Connection lost')).toBeHidden();
});

test('a database out of reach is not taken for a missing group', async ({
  open,
  expectedErrors,
}) => {
  expectedErrors.push(NO_ANSWER);
  const group = await createGroup(await createMember());
  const page = await open(group.path, {
    prepare: (blank) => blank.route(LISTEN_CHANNEL, (route) => route.abort()),
  });
  await expect(page.getByText('Connection lost')).toBeVisible();
  await expect(main(page)).not.toContainText('Group not found');

  await updateGroup(group, { groupName: 'Renamed meanwhile' });
  await page.unroute(LISTEN_CHANNEL);
  await expect(heading(page, 'Renamed meanwhile')).toBeVisible();
  await expect(page.getByText('Connection lost')).toBeHidden();
});

test('a page whose code cannot load shows the error screen, then recovers', async ({
  open,
  expectedErrors,
}) => {
  expectedErrors.push(NO_ANSWER, /dynamically imported module/);
  const page = await open('/categories');
  await expect(page).toHaveTitle('Pastime | Categories');
  await page.context().setOffline(true);
  await link(page.getByRole('banner'), 'Contact').click();
  await expect(heading(page, 'This page could not be shown')).toBeVisible();
  await expectAccessible(page);
  await page.context().setOffline(false);
  await expect(button(page, 'Send Message')).toBeVisible();
});

// Safari and Firefox fail a page's downloads when it is left, and go on showing it meanwhile.
for (const [part, url] of Object.entries({
  settings: /\/init\.json$/,
  code: /\/assets\/group-[\w-]{8}\.en\.js$/,
})) {
  test(`the server's page stays a while when its ${part} cannot load`, async ({
    open,
    expectedErrors,
  }) => {
    expectedErrors.push(NO_ANSWER, /dynamically imported module|did not answer/);
    const group = await createGroup(await createMember());
    const page = await open('/robots.txt');
    await page.route(url, (route) => route.abort());
    await page.goto(group.path, { waitUntil: 'commit' });
    await expect(heading(page, group.name)).toBeVisible();
    await expect(heading(page, 'This page could not be shown')).toBeVisible();
    expect(await page.evaluate(() => performance.now())).toBeGreaterThan(10_000);
  });
}

test('a section stays a while when its code cannot load, and then the page says so', async ({
  open,
  expectedErrors,
}) => {
  expectedErrors.push(NO_ANSWER, /dynamically imported module/);
  const page = await open('/robots.txt');
  await page.route('**/assets/faq-*.js', (route) => route.abort());
  await page.goto('/', { waitUntil: 'commit' });
  const questions = heading(page, 'Frequently Asked Questions');
  await expect(questions).toBeVisible();
  await expect(page.getByText('Part of this page could not be loaded.')).toBeVisible();
  expect(await page.evaluate(() => performance.now())).toBeGreaterThan(10_000);
  await expect(questions).toBeHidden();
});

test("the app works before Firestore's code is there, and then catches up", async ({ open }) => {
  const group = await createGroup(await createMember());
  const page = await open('/robots.txt');
  const release = await hold(page, FIRESTORE_CODE);
  await page.goto(group.path, { waitUntil: 'commit' });
  await page.locator('html[data-ready]').waitFor();
  await button(page, 'Switch to dark theme').click();
  await expect(button(page, 'Switch to light theme')).toBeVisible();

  await book(await createMember(), group);
  await expect(page.getByText('Connection lost')).toBeVisible();
  await expect(bookingPanel(page)).toContainText('4 places left');
  release();
  await expect(bookingPanel(page)).toContainText('3 places left');
  await expect(page.getByText('Connection lost')).toBeHidden();
});

test("a page that cannot get Firestore's code says so, and keeps what was typed", async ({
  open,
  expectedErrors,
}) => {
  expectedErrors.push(NO_ANSWER);
  const group = await createGroup(await createMember());
  const page = await open('/robots.txt');
  await page.route(FIRESTORE_CODE, (route) => route.abort());
  await page.goto(group.path, { waitUntil: 'commit' });
  await page.getByLabel('Name').fill('Jo');
  await expect(page.getByText('Connection lost')).toBeVisible();
  await expect(page.getByLabel('Name')).toHaveValue('Jo');
});

test("a page listens before the router's code is there", async ({ open }) => {
  const group = await createGroup(await createMember());
  const page = await open('/robots.txt');
  const release = await hold(page, '**/assets/router-*.js');
  const listening = page.waitForRequest(LISTEN_CHANNEL);
  await page.goto(group.path, { waitUntil: 'commit' });
  await listening;
  await expect(page.locator('html')).not.toHaveAttribute('data-ready');
  release();
});

test('listeners close with their page', async ({ open }) => {
  const member = await createMember();
  const group = await createGroup(await createMember());
  await book(member, group);
  let listeners = (): string[] => [];
  const page = await open('/dashboard/my-bookings', {
    as: member,
    prepare: (blank) => (listeners = trackListeners(blank)),
  });
  // Each by the collection that it listens in. The bell's stays as long as the member does.
  const collectionOf = (listener: string) =>
    (/"collectionId":"(\w+)"/.exec(listener) ?? /(\w+)\/[\w-]+"\]/.exec(listener))?.[1];
  const expectOpen = (...collections: string[]) =>
    expect
      .poll(() => listeners().map(collectionOf).sort())
      .toEqual([...collections, 'notices'].sort());
  const header = page.getByRole('banner');

  await expectOpen('meta', 'bookings', 'bookings', 'groups');
  await link(row(page, group.name), 'Details').click();
  await expectOpen('groups', 'bookings', 'private', 'announcements', 'going');
  await link(header, 'All Groups').click();
  await expect(card(page, group.name)).toBeVisible();
  await expectOpen('groups');
  await link(header, 'Dashboard').click();
  await expectOpen(
    'users',
    'groups',
    'groups',
    'groups',
    'members',
    'meta',
    'bookings',
    'groups',
    'private',
  );
  await link(page, 'Profile').click();
  await expectOpen('settings', 'settings');
});

test("a real project's site calls Google's services, and no emulator", async ({
  open,
  expectedErrors,
}) => {
  expectedErrors.push(NO_ANSWER);
  const group = await createGroup(await createMember());
  const hosts = new Set<string>();
  const page = await open(group.path, {
    async prepare(blank) {
      await blank.route(
        ({ origin }) => origin !== SITE,
        (route) => {
          hosts.add(new URL(route.request().url()).host);
          return route.abort();
        },
      );
      await blank.route('**/__/firebase/init.json', (route) =>
        route.fulfill({ json: { projectId: 'some-club', apiKey: 'any' } }),
      );
    },
  });
  await link(page, 'Sign In to Book').click();
  await signIn(page, group.owner.email);
  await expect
    .poll(() => [...hosts])
    .toEqual(
      expect.arrayContaining(['firestore.googleapis.com', 'identitytoolkit.googleapis.com']),
    );
  expect([...hosts].join()).not.toContain('127.0.0.1');
});
