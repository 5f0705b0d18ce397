import { expectAccessible } from './support/accessibility';
import { book, createGroup } from './support/groups';
import { LISTEN_CHANNEL, trackListeners } from './support/listeners';
import { createMember } from './support/members';
import { bookingPanel, button, card, heading, link, main, row, toast } from './support/screen';
import { expect, NO_ANSWER, test } from './support/test';

test('a lost connection is shown, and the page catches up', async ({ open, expectedErrors }) => {
  expectedErrors.push(NO_ANSWER);
  const group = await createGroup(await createMember());
  const page = await open(group.path, { as: await createMember() });
  await expect(button(page, 'Book Now')).toBeEnabled();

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

  await page.unroute(LISTEN_CHANNEL);
  await expect(heading(page, group.name)).toBeVisible();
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

test('listeners close with their page', async ({ open }) => {
  const member = await createMember();
  const group = await createGroup(await createMember());
  await book(member, group);
  let listeners = (): string[] => [];
  const page = await open('/dashboard/my-bookings', {
    as: member,
    prepare: (blank) => (listeners = trackListeners(blank)),
  });
  const expectOpen = (count: number) => expect.poll(listeners).toHaveLength(count);
  const header = page.getByRole('banner');

  await expectOpen(2); // The bookings, and the one group.
  await link(row(page, group.name), 'Details').click();
  await expectOpen(3); // The group, the booking, and what it admits to.
  await link(header, 'All Groups').click();
  await expect(card(page, group.name)).toBeVisible();
  await expectOpen(1);
  await link(header, 'Dashboard').click();
  await expectOpen(2); // The cue to count again, and what is coming up.
  await link(page, 'Profile').click();
  await expectOpen(0);
});
