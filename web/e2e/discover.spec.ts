import type { Locator, Page } from '@playwright/test';
import { expectAccessible } from './support/accessibility';
import { call, SITE, uniqueWord } from './support/backend';
import { dropNext, hold } from './support/faults';
import { book, createGroup, updateGroup, YEAR } from './support/groups';
import { createMember } from './support/members';
import { button, field, fill, heading, link, main, ticket } from './support/screen';
import { expect, NO_ANSWER, PHONE, test } from './support/test';

// Each test has a city that no other test uses.
const HOBART = '2163355';
const KEFLAVIK = '3415496';
const DUNEDIN = '2191562';

const dateRow = (page: Page, name: string): Locator =>
  main(page).getByRole('listitem').filter({ hasText: name });

/** The end of the coming weekend. Late on a Sunday, that is in a zone where Monday has begun. */
function sundayNight(): { startDate: string; time: string; timeZone: string } {
  const now = new Date();
  const late = now.getUTCDay() === 0 && now.getUTCHours() >= 22;
  now.setUTCDate(now.getUTCDate() + (late ? 7 : (7 - now.getUTCDay()) % 7));
  const startDate = now.toISOString().slice(0, 10);
  return { startDate, time: '23:30', timeZone: late ? 'Asia/Tokyo' : 'UTC' };
}

test('on a phone, a group near me this weekend is two taps from Home', async ({ open }) => {
  const [owner, member] = [await createMember(), await createMember()];
  const start = sundayNight();
  const group = await createGroup(owner, { cityId: HOBART, ...start });
  const later = await createGroup(owner, { cityId: HOBART });
  const phone = { viewport: PHONE, hasTouch: true, timezoneId: start.timeZone };
  const page = await open('/', { as: member, ...phone });

  // The first time there is no city, and this browser gives no position.
  await button(page, 'This weekend near me').tap();
  await expect(main(page)).toContainText('Your position is blocked for this site.');
  await button(page, 'Where: Anywhere').tap();
  await expect(field(page, 'City')).toBeFocused();
  await field(page, 'City').fill('hobart');
  await page.getByRole('option', { name: /^Hobart Tasmania/ }).tap();
  await expect(page).toHaveURL(`/discover?city=${HOBART}&when=weekend`);

  await page.goto('/');
  await expect(button(page, 'This weekend in Hobart')).toBeInViewport({ ratio: 1 });
  await button(page, 'This weekend in Hobart').tap();
  await expect(button(page, 'This weekend')).toHaveAttribute('aria-pressed', 'true');
  await expect(dateRow(page, group.name)).toContainText(/11:30 PM.*In Hobart.*4 places left/);
  await expect(dateRow(page, group.name)).toBeInViewport({ ratio: 1 });
  await expect(dateRow(page, later.name)).toBeHidden();
  await link(page, group.name).tap();
  await button(page, 'Book Now').tap();
  await expect(ticket(page)).toContainText('You’re in');
  await page.goBack();
  await expect(dateRow(page, group.name)).toContainText('You are booked');
  await updateGroup(group, { startDate: `${YEAR}-06-15` });
  await expect(dateRow(page, group.name)).toBeHidden();

  await page.goto('/discover');
  await expect(page).toHaveURL(`/discover?city=${HOBART}`);
  await expect(dateRow(page, later.name)).toBeVisible();
  await page.goto('/discover?open=true');
  await button(page, 'Has places').tap();
  await expect(page).toHaveURL('/discover');
  await button(page, 'Where: Anywhere').tap();
  await button(page, 'Anywhere').tap();
  await page.goto('/');
  await expect(button(page, 'This weekend near me')).toBeVisible();
});

test('a position is rounded before it leaves, and an empty circle offers more', async ({
  open,
}) => {
  const group = await createGroup(await createMember(), { cityId: KEFLAVIK });
  const sent: string[] = [];
  const page = await open('/discover?category=Fishing', {
    permissions: ['geolocation'],
    geolocation: { latitude: 64.14213, longitude: -21.92671 },
    prepare: (blank) => blank.on('request', (one) => sent.push(`${one.url()} ${one.postData()}`)),
  });
  await button(page, 'Near me').click();
  await expect(page).toHaveURL('/discover?near=64.15%2C-21.95&category=Fishing');
  await expect(heading(page, 'Nothing within 25 km')).toBeVisible();
  await expect(link(page, 'See online groups')).toHaveAttribute('href', /online=true/);
  await expect(link(page, 'Start a group')).toBeVisible();

  await link(page, 'Widen to 50 km').click();
  await link(page, 'Show all dates nearby').click();
  await expect(dateRow(page, group.name)).toContainText('Keflavík · 34 km');
  await field(page, 'Distance').selectOption('10');
  await expect(heading(page, 'Nothing within 10 km')).toBeVisible();
  await page.goBack();
  await expect(dateRow(page, group.name)).toBeVisible();
  await updateGroup(group, { cityId: '2988507' });
  await expect(dateRow(page, group.name)).toBeHidden();

  expect(sent.join()).toContain('/api/discover?near=64.15%2C-21.95');
  expect(sent.join() + (await page.evaluate(() => JSON.stringify(localStorage)))).not.toMatch(
    /64\.14|21\.92/,
  );
});

test("a shared address needs no script, and then is live and by the viewer's calendar", async ({
  open,
}) => {
  const owner = await createMember();
  const timeZone = 'Pacific/Auckland';
  const morning = (day: number) =>
    createGroup(owner, {
      cityId: DUNEDIN,
      timeZone,
      startDate: `${YEAR}-06-${day}`,
      time: '08:00',
    });
  const [first, second] = [await morning(15), await morning(16)];
  const path = `/discover?city=${DUNEDIN}&from=${YEAR}-06-15&to=${YEAR}-06-15`;

  const plain = await open(path, { javaScriptEnabled: false });
  await expect(main(plain).getByRole('listitem')).toContainText([`8:00 AM${first.name}`]);
  await button(plain, 'Has places').click();
  await expect(plain).toHaveURL(`${path}&open=true`);
  await plain.goto(`/discover?city=${DUNEDIN}&from=${YEAR}-06-16&to=${YEAR}-06-15`);
  await link(plain, 'Swap the dates').click();
  await expect(main(plain).getByRole('listitem')).toHaveCount(2);
  await plain.goto('/');
  await field(plain, 'Search what’s on').fill('dunedin');
  await plain.keyboard.press('Enter');
  await expect(dateRow(plain, first.name)).toBeVisible();
  await plain.goto('/discover?city=1');
  await expect(heading(plain, 'We don’t know that city')).toBeVisible();

  const asked: string[] = [];
  const local = await open(path, {
    timezoneId: timeZone,
    prepare: (blank) => blank.on('request', (request) => asked.push(request.url())),
  });
  await book(await createMember(), first);
  await expect(dateRow(local, first.name)).toContainText('3 places left');
  expect(asked.filter((url) => url.includes('/api/'))).toEqual([]);

  // In UTC, Dunedin's morning is the evening before.
  let release = (): void => undefined;
  const abroad = await open(path, {
    prepare: async (blank) => (release = await hold(blank, '**/api/discover?*')),
  });
  await expect(dateRow(abroad, first.name)).toContainText('8:00 PM · Jun 15, 8:00 AM Auckland');
  release();
  await expect(main(abroad).getByRole('listitem')).toContainText([second.name]);
  await expect(abroad.getByRole('heading', { level: 3 })).toHaveText([/Jun 15/]);
  await button(abroad, 'Dates: Jun 15').click();
  await fill(abroad, { From: `${YEAR}-06-14` });
  await button(abroad, 'Show dates').click();
  await expect(main(abroad).getByRole('listitem')).toContainText([first.name, second.name]);

  await updateGroup(first, { visibility: 'link' });
  await expect(dateRow(local, first.name)).toBeHidden();
});

test('All Groups offers this search, which puts titles first and shows clubs', async ({
  open,
  expectedErrors,
}) => {
  expectedErrors.push(NO_ANSWER);
  const [owner, word] = [await createMember(), uniqueWord()];
  const described = await createGroup(owner, { description: `We all play ${word} here.` });
  await call('POST', `${SITE}/api/clubs`, owner.idToken, { name: `Friends of ${word}` });
  const page = await open(`/all-group?search=${word}`);
  await expect(heading(page, 'No groups found with that title.')).toBeVisible();

  const titled = await createGroup(owner, { groupName: `${word} night`, time: '20:00' });
  await dropNext(page, '**/api/discover?*');
  await link(page, 'Search places, clubs and descriptions').click();
  await expect(page).toHaveURL(`/discover?q=${word}`);
  await button(page, 'Try again').click();
  await expect(main(page).getByRole('listitem')).toContainText([
    `Friends of ${word}`,
    titled.name,
    described.name,
  ]);
  await expect(heading(page, `With “${word}” in the title`)).toBeVisible();
  await expectAccessible(page);

  await button(page, 'Clear search').click();
  await expect(page.getByRole('textbox')).toHaveValue('');
  await page.goBack();
  await expect(page.getByRole('textbox')).toHaveValue(word);
  await page.getByRole('textbox').fill(`${word} night`);
  await button(page, 'Has places').click();
  await expect(page).toHaveURL(`/discover?open=true&q=${word}+night`);
});
