import type { Locator, Page } from '@playwright/test';
import { book, createGroup } from './support/groups';
import { createMember } from './support/members';
import { bookingPanel, button, card, heading, link, main, signIn } from './support/screen';
import { store, text } from './support/stored';
import { expect, PHONE, test } from './support/test';

test('Sign In leads back to the page, and Dashboard takes its place moving no other link', async ({
  open,
}) => {
  const [group, member] = [await createGroup(await createMember()), await createMember()];
  const page = await open(group.path);
  const header = page.getByRole('banner');
  const links = header.getByRole('navigation').getByRole('link');
  await expect(link(header, 'Sign In')).toBeVisible();
  const contact = await link(header, 'Contact').boundingBox();
  await link(header, 'Sign In').click();
  await link(page, 'Sign Up now').click();
  await expect(page).toHaveURL('/sign-up');
  await link(header, 'Sign In').click();
  await expect(page).toHaveTitle('Pastime | Sign In');
  await signIn(page, member.email);
  await expect(page).toHaveURL(group.path);
  await expect(links).toHaveText([
    'Home',
    'Discover',
    'All Groups',
    'Categories',
    'Clubs',
    'Dashboard',
    'About Us',
    'Contact',
  ]);
  await expect(button(page, 'User menu')).toBeVisible();
  expect(await link(header, 'Contact').boundingBox()).toEqual(contact);
  // The narrowest window with this bar has room for all of it.
  await page.setViewportSize({ width: 1024, height: 768 });
  const last = await link(header, 'Contact').boundingBox();
  const bell = await header.getByRole('button').first().boundingBox();
  expect(last && last.x + last.width).toBeLessThanOrEqual(bell?.x ?? 0);

  const phone = await open('/all-group?search=chess', { viewport: PHONE });
  await button(phone, 'Open menu').click();
  await link(phone.getByRole('dialog'), 'Sign In').click();
  await signIn(phone, member.email);
  await expect(phone).toHaveURL('/all-group?search=chess');
  await expect(button(phone, 'User menu')).toBeVisible();
  await expect(phone.getByRole('banner').getByRole('button')).toHaveCount(3);
  await button(phone, 'Open menu').click();
  await button(phone.getByRole('dialog'), 'Switch to dark theme').click();
  await expect(phone.locator('html')).toHaveAttribute('data-theme', 'dark');
});

test('on a phone held sideways the booking panel covers nothing', async ({ open }) => {
  const group = await createGroup(await createMember(), { maxGuests: 2, reconfirmHoursBefore: 24 });
  const page = await open(group.path, { as: await createMember(), viewport: PHONE });
  await expect(button(page, 'Book Now')).toBeInViewport();
  await page.setViewportSize({ width: 667, height: 320 });
  await expect(bookingPanel(page)).not.toBeInViewport();
  await expect(page.locator('body')).toHaveCSS('padding-bottom', '0px');
  await expect(heading(page, group.name)).toBeInViewport();
});

/** What is drawn just above an element, beyond the reach of an ordinary accent. */
async function pictureAbove(page: Page, text: Locator): Promise<string> {
  const box = await text.boundingBox();
  if (!box) throw new Error('It is not on the page.');
  const clip = { x: box.x, y: box.y - 45, width: 200, height: 30 };
  return (await page.screenshot({ clip })).toString('base64');
}

test('stored text neither draws over its neighbours nor reverses them', async ({ open }) => {
  const group = await createGroup(await createMember());
  const member = await createMember();
  await book(member, group);
  const page = await open(group.path, { as: member, viewport: { width: 1440, height: 1200 } });
  await expect(button(page, 'Cancel Booking')).toBeVisible();

  async function expectClipped(scope: Locator): Promise<void> {
    for (const name of ['description', 'location', 'userName']) {
      const pictures: string[] = [];
      for (const value of ['Zebra', `Zebra${'\u0301'.repeat(50)}`]) {
        await store({ [`groups/${group.id}`]: { [name]: text(value) } });
        pictures.push(
          await pictureAbove(
            page,
            scope.getByText(value, { exact: true }).filter({ visible: true }),
          ),
        );
      }
      expect.soft(new Set(pictures).size, `pictures above ${name}`).toBe(1);
      await store({ [`groups/${group.id}`]: { [name]: text('Plain') } });
    }
  }
  await expectClipped(main(page));
  await page.goto(`/all-group?search=${group.name}`);
  await expectClipped(card(page, group.name));

  // As a release that took such characters stored it.
  await store({ [`groups/${group.id}`]: { groupName: text('Chess \u202ebulc') } });
  await page.goto(group.path);
  await expect(page).toHaveTitle('Pastime | Chess bulc');
});
