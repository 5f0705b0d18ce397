import type { Locator } from '@playwright/test';
import { createGroup } from './support/groups';
import { createMember, PASSWORD } from './support/members';
import { button, card, field, heading, link, toast } from './support/screen';
import { expect, test } from './support/test';

const MOST_TABS = 20;

async function tabTo(target: Locator): Promise<void> {
  await expect(target).toBeVisible();
  for (let tabs = 0; tabs < MOST_TABS; tabs += 1) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await target.page().keyboard.press('Tab');
  }
  await expect(target).toBeFocused();
}

async function press(target: Locator): Promise<void> {
  await tabTo(target);
  await target.page().keyboard.press('Enter');
}

test('a place is found, booked and cancelled with the keyboard alone', async ({ open }) => {
  const group = await createGroup(await createMember());
  const member = await createMember();
  const page = await open('/about-us');
  const { keyboard } = page;

  await press(link(page.getByRole('banner'), 'All Groups'));
  await tabTo(field(page, 'Search by title'));
  await keyboard.type(`${group.name}\n`);
  await expect(page.getByText('Showing results for')).toBeVisible();
  await press(card(page, group.name).getByRole('link'));
  await press(link(page, 'Sign In to Book'));

  await tabTo(field(page, 'Email'));
  await keyboard.type(member.email);
  await tabTo(field(page, 'Password'));
  await keyboard.type(`${PASSWORD}\n`);
  await expect(heading(page, group.name)).toBeVisible();
  await press(button(page, 'Book Now'));
  await expect(toast(page, 'Booked Successfully')).toBeVisible();

  await press(button(page, 'Cancel Booking'));
  await keyboard.press('Escape');
  await expect(button(page, 'Cancel Booking')).toBeFocused();
  await keyboard.press('Enter');
  await press(button(page, 'Yes, cancel it!'));
  await expect(toast(page, 'Booking cancelled')).toBeVisible();
});
