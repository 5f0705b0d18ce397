// A site with every setting changed, by the files in functions/ beside this one.
import type { Page } from '@playwright/test';
import { en } from '../../../functions/src/locales/en/index';
import { inRoot } from '../../../scripts/lib/folders';
import { DESKTOP, expectAccessible } from '../support/accessibility';
import { call, SITE, uniqueWord } from '../support/backend';
import { book, createGroup, readGroup } from '../support/groups';
import { createVerifiedMember, mailTo } from '../support/inbox';
import { createMember, newEmail } from '../support/members';
import { button, field, fill, fillGroupForm, heading, link, main, toast } from '../support/screen';
import { store, text } from '../support/stored';
import { expect, refusedWith, test } from '../support/test';
import { expectRoomForName } from './long-name';
import { expectNoTraces, isOwnPicture, tracesIn } from './traces';

const NAME = 'Ashby Library & Arts Centre';
const ODD = "Kids' Café & Bücher / 100%";
const LONG = 'Heimat- und Familiengeschichtsforschung';

async function expectTheirs(page: Page): Promise<void> {
  await expectNoTraces(page);
  await expectAccessible(page, [DESKTOP]);
}

/** The saved samples name their avatars at the usual port, which is not this run's. */
const serveAvatars = (page: Page) =>
  page.route('**/art/avatars/*', (route) =>
    route.fulfill({ path: inRoot(`web/public${new URL(route.request().url()).pathname}`) }),
  );

test('a visitor sees the logo, the imprint and the rules of signing up', async ({
  open,
  expectedErrors,
}) => {
  const page = await open('/', { prepare: serveAvatars });
  await expect(page).toHaveTitle(`${NAME} | Home`);
  await expect(heading(page, 'Featured Categories')).toBeVisible();
  await expect(main(page)).not.toContainText('Sample stories');
  await expectTheirs(page);
  const logo = page.getByRole('banner').getByRole('img', { name: NAME });
  await expect(logo).not.toHaveJSProperty('naturalWidth', 0);
  await expect(logo).toHaveCSS('content', /logo-dark/);

  await link(page, 'Imprint').click();
  await expect(main(page)).toContainText('Write to <desk@example.org>.');
  await expectTheirs(page);

  await page.goto('/sign-up');
  const password = 'A long phrase of 7 words, with spaces';
  await expect(main(page)).toContainText('8 to 64 characters');
  await fill(page, { Name: 'J', Email: newEmail(), Password: password });
  await field(page, 'Confirm Password').fill(password);
  await button(page, 'Sign Up').click();
  await expect(field(page, 'Name')).toHaveAccessibleDescription(/at least 2 characters/);
  await expectTheirs(page);
  await field(page, 'Name').fill('Jo');
  await button(page, 'Sign Up').click();
  await expect(toast(page, 'Successfully Created Account!')).toBeVisible();

  expectedErrors.push(refusedWith(404));
  await page.goto('/nowhere');
  await expect(heading(page, '404')).toBeVisible();
  await expectNoTraces(page);
});

test('an added category takes groups, and a group outlasts its category', async ({ open }) => {
  const owner = await createMember();
  const page = await open('/dashboard/create-group', { as: owner });
  await fillGroupForm(page, { 'Group Name': 'Story hour' });
  await field(page, 'Hobby Category').selectOption(ODD);
  await expectTheirs(page);
  await button(page, 'Create Group').click();
  await expect(page).not.toHaveURL(/create-group$/);

  await page.goto('/categories');
  await link(page.getByRole('article', { name: ODD }), 'View').click();
  await expect(page).toHaveTitle(`${NAME} | ${ODD}`);
  await page.reload();
  await expect(main(page)).toContainText('Story hour');
  await expectNoTraces(page);
  const name = encodeURIComponent(ODD);
  for (const path of [`categories/${name}`, `discover?category=${name}`]) {
    expect(await call('GET', `${SITE}/api/${path}`, null)).toMatchObject([{ category: ODD }]);
  }

  const group = await createGroup(owner, { category: LONG });
  await page.goto(group.path);
  await expect(main(page)).toContainText(new RegExp(`${LONG}.*${en.group.yourGroup}`));
  await expectRoomForName(page, NAME);

  await store({ [`groups/${group.id}`]: { category: text('Pottery'), cover: text('pottery-2') } });
  await page.goto(`/update-group/${group.id}`);
  await expect(field(page, 'Hobby Category')).toHaveValue('Pottery');
  await field(page, 'Max Members').fill('9');
  await button(page, 'Update Group').click();
  await expect.poll(() => readGroup(group)).toMatchObject({ category: 'Pottery', maxMembers: 9 });
});

test('a booking, its mail and the embed are theirs', async ({ open }) => {
  const [owner, member] = [await createMember(), await createVerifiedMember()];
  const club = { id: `ramblers-${uniqueWord()}`, name: 'Ramblers' };
  await call('POST', `${SITE}/api/clubs`, owner.idToken, club);
  const group = await createGroup(owner, { category: 'hiking', clubId: club.id, price: '£2' });
  await book(member, group);
  const page = await open(group.path, { as: member });
  await expect(main(page)).toContainText(/Hiking.*You have a place/);
  await expectTheirs(page);

  const mail = await mailTo(member, '');
  expect(mail.text).toContain(`Imprint: ${SITE}/imprint`);
  expect(mail.from).toEqual([{ name: NAME, address: 'no-reply@example.org' }]);
  expect.soft(tracesIn(mail.subject + mail.text + mail.html), 'the mail').toEqual([]);
  const inbox = await open(`/embed/c/${club.id}`, { colorScheme: 'dark' });
  await expectNoTraces(inbox);
  // In the embed's place, because a blank page may not load pictures from loopback.
  await inbox.setContent(mail.html);
  await expect(inbox.getByRole('img', { name: NAME })).toBeVisible();
  await expect(inbox.locator('[src$="/hiking.jpg"]')).toHaveJSProperty('naturalWidth', 1200);
  await expectAccessible(inbox, [DESKTOP]);
  await inbox.emulateMedia({ colorScheme: 'light' });
  await expectAccessible(inbox, [DESKTOP]);
});

test("the operator's pages and a report's mail are theirs", async ({ open }) => {
  const operator = await createMember();
  await store({ [`users/${operator.uid}`]: { operator: { booleanValue: true } } });
  await call('POST', `${SITE}/api/groups/sunday-park-sketchers/reports`, null, { reason: 'Spam' });
  const page = await open('/admin', { as: operator });
  await expect(page.getByRole('list', { name: 'Bookings' })).toBeVisible();
  await expect(button(page, 'Send me a test mail')).toBeVisible();
  await expectTheirs(page);
  const mail = await mailTo({ email: 'operator@example.org' }, `${NAME}: Report`);
  expect(tracesIn(mail.subject + mail.text + mail.html)).toEqual([]);
});

test('the icons, the link preview, the API and every text are theirs', async ({ request }) => {
  for (const file of ['logo.webp', 'logo.png', 'touch-icon.png', 'covers/site.jpg']) {
    expect.soft(await isOwnPicture(`/art/${file}`), file).toBe(true);
  }
  const api = await (await request.get('/api/openapi.json')).text();
  expect(api).toContain(`${NAME} API`);
  expect(api).toContain('Movies & TV, Hiking');
  expect(tracesIn(api)).toEqual([]);
  // So that the pages and dialogs which are not opened here are covered too.
  expect(tracesIn(JSON.stringify(en))).toEqual([]);
});
