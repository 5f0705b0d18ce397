// Book Now before the app is there. Every script but the first is held back.
import { gzipSync } from 'node:zlib';
import type { Page, Response } from '@playwright/test';
import { hold, loseNextReply, recordWrites } from './support/faults';
import { book, cancel, createGroup, readGroup, type TestGroup } from './support/groups';
import { createMember, type Member } from './support/members';
import { button, field, heading, link, toast } from './support/screen';
import { expect, NO_ANSWER, PHONE, refusedWith, test as base } from './support/test';

const APP_SCRIPTS = /\/assets\/(?!index-).*\.js$/;

interface Early {
  page: Page;
  /** Lets the app's scripts through. */
  release: () => void;
}

const test = base.extend<{
  openEarly: (group: TestGroup, as: Member, prepare?: (page: Page) => unknown) => Promise<Early>;
}>({
  openEarly: ({ open }, provide) =>
    provide(async (group, as, prepare) => {
      const page = await open('/robots.txt', { as, viewport: PHONE });
      const release = await hold(page, APP_SCRIPTS);
      await prepare?.(page);
      await page.goto(group.path, { waitUntil: 'commit' });
      return { page, release };
    }),
});

test('a member and a guest are booked once, by at most 3 kB of script', async ({ openEarly }) => {
  const group = await createGroup(await createMember(), { maxGuests: 1 });
  const scripts: Promise<Buffer>[] = [];
  const { page, release } = await openEarly(group, await createMember(), (blank) =>
    blank.on('response', (response) => {
      if (response.request().resourceType() === 'script') scripts.push(response.body());
    }),
  );
  const writes = recordWrites(page);
  const answer = await hold(page, '**/api/bookings');

  await field(page, 'Who is coming').selectOption('Me + 1 guest');
  await button(page, 'Book Now').dblclick();
  await expect(button(page, 'Booking…')).toBeFocused();
  answer();
  await button(page, 'Booked').click();
  expect(await readGroup(group)).toMatchObject({ bookedCount: 2 });
  const bytes = (await Promise.all(scripts)).reduce((sum, code) => sum + gzipSync(code).length, 0);
  expect(bytes).toBeGreaterThan(500);
  expect(bytes).toBeLessThanOrEqual(3_000);

  release();
  await expect(toast(page, 'Booked Successfully')).toBeVisible();
  expect(writes).toHaveLength(1);
});

test('a booked member is never offered the button', async ({ openEarly }) => {
  const [group, member] = [await createGroup(await createMember()), await createMember()];
  await book(member, group);
  let asked: Promise<Response> | undefined;
  const { page, release } = await openEarly(group, member, (blank) => {
    asked = blank.waitForResponse(`**/api/groups/${group.id}`);
  });
  expect(await (await asked)?.json()).toMatchObject({ canBook: false });
  await expect(button(page, 'Book Now')).toBeHidden();
  release();
  await expect(page.getByText('Already Booked').first()).toBeVisible();
  // An offer leaves its mark for as long as the page is open.
  await expect(page.locator('html')).not.toHaveAttribute('data-early-step');
});

test('the app takes the button over in the middle of a press, with its guests and focus', async ({
  openEarly,
}) => {
  const group = await createGroup(await createMember(), { maxGuests: 1 });
  const { page, release } = await openEarly(group, await createMember());
  const writes = recordWrites(page);
  const bookNow = button(page, 'Book Now');
  await field(page, 'Who is coming').selectOption('Me + 1 guest');
  await bookNow.hover();
  await page.mouse.down();
  const before = await bookNow.boundingBox();

  release();
  await expect(page.locator('[data-early-booking]')).toHaveCount(0);
  await expect(bookNow).toBeFocused();
  expect(await bookNow.boundingBox()).toEqual(before);
  await page.mouse.up();
  await expect(toast(page, 'Booked Successfully')).toBeVisible();
  expect(writes.map((write) => write.postDataJSON())).toMatchObject([{ guests: 1 }]);
});

test('a lost reply is not called a failure', async ({ openEarly, expectedErrors }) => {
  expectedErrors.push(NO_ANSWER);
  const group = await createGroup(await createMember());
  const { page, release } = await openEarly(group, await createMember());
  await loseNextReply(page, '**/api/bookings');
  await button(page, 'Book Now').click();
  await expect(button(page, 'No answer. Retry')).toBeVisible();
  release();
  await expect(toast(page, 'Booked Successfully')).toBeVisible();
  await expect(toast(page, 'Booking failed')).toBeHidden();
});

test('an expired token is renewed without waiting for Firestore, and a refusal is told', async ({
  openEarly,
  expectedErrors,
}) => {
  expectedErrors.push(refusedWith(409));
  const group = await createGroup(await createMember(), { maxMembers: 1 });
  let releaseFirestore = (): void => undefined;
  const { page, release } = await openEarly(group, await createMember(), async (blank) => {
    releaseFirestore = await hold(blank, '**/assets/firestore-*.js');
    await blank.evaluate(() => {
      for (const [key, user] of Object.entries<string>(localStorage))
        localStorage.setItem(key, user.replace(/"expirationTime":\d+/, '"expirationTime":1'));
    });
  });
  release();
  await expect(button(page, 'Book Now')).toBeVisible();
  await book(await createMember(), group);
  await button(page, 'Book Now').click();
  await expect(button(page, 'Not booked. Retry')).toBeVisible();

  releaseFirestore();
  await expect(toast(page, 'Booking failed')).toBeVisible();
  await expect(button(page, 'Join Waitlist')).toBeEnabled();
});

test('an early press is forgotten on leaving the page', async ({ openEarly }) => {
  const [group, member] = [await createGroup(await createMember()), await createMember()];
  let releaseFirestore = () => {};
  const { page, release } = await openEarly(group, member, async (blank) => {
    releaseFirestore = await hold(blank, '**/assets/firestore-*.js');
  });
  await button(page, 'Book Now').click();
  await expect(button(page, 'Booked')).toBeVisible();
  release();
  await page.locator('html[data-ready]').waitFor();
  await link(page.getByRole('contentinfo'), 'Privacy').click();
  await expect(heading(page, group.name)).toBeHidden();

  await cancel(member, group);
  releaseFirestore();
  await page.goBack();
  await expect(button(page, 'Book Now')).toBeEnabled();
  await book(await createMember(), group);
  await expect(page.getByText('3 places left')).toBeVisible();
  // Not a waiting check, which would pass once the toast had faded.
  expect(await toast(page, 'Booked Successfully').count()).toBe(0);
});
