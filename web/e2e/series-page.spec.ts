import { expectAccessible } from './support/accessibility';
import { call, SITE, uniqueWord } from './support/backend';
import { callOff, letBack, remove } from './support/commands';
import { book, YEAR } from './support/groups';
import { createMember } from './support/members';
import { bookingPanel, button, card, heading, main, row, toast } from './support/screen';
import { expect, PHONE, test } from './support/test';

test('a series links its dates, and its address opens the next that takes place', async ({
  open,
}) => {
  const [owner, member] = [await createMember(), await createMember()];
  const name = `Chess club ${uniqueWord()}`;
  const { insertedId: id } = await call<{ insertedId: string }>(
    'POST',
    `${SITE}/api/groups`,
    owner.idToken,
    {
      groupName: name,
      category: 'Board Games',
      description: 'All levels are welcome.',
      meetingType: 'location',
      location: 'The Old Library',
      maxMembers: 8,
      startDate: `${YEAR}-06-01`,
      time: '19:00',
      repeat: { every: 'week', count: 3 },
    },
  );
  const first = { id, name, owner, path: `/all-group/${id}` };
  await book(member, first);

  const page = await open(`/all-group?search=${name}`, {
    as: member,
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await expect(card(page, name)).toContainText('Repeats');
  await card(page, name).getByRole('link').click();
  const dates = page.getByRole('region', { name: 'Weekly' }).getByRole('link');
  await expect(dates).toHaveText(['Jun 1', 'Jun 8', 'Jun 15']);
  // The member's own card comes late, and would move the button from under the press.
  await expect(button(page, 'Cancel Booking')).toBeVisible();
  await button(page, 'Share the series').click();
  await expect(toast(page, 'Link copied')).toBeVisible();
  const lasting = await page.evaluate(() => navigator.clipboard.readText());

  await callOff(first, 'The library is closed.');
  await expect(main(page)).toContainText('This group is called offThe library is closed.');
  await expect(button(page, 'Called off')).toBeDisabled();
  await expectAccessible(page, [PHONE]);
  await bookingPanel(page).getByRole('link', { name: 'Next meeting' }).click();
  await expect(main(page)).toContainText(`Jun 8, ${YEAR}`);
  await expect(button(page, 'Book Now')).toBeEnabled();
  const secondUrl = page.url();
  const second = { ...first, id: secondUrl.slice(secondUrl.lastIndexOf('/') + 1) };

  // Being removed from one date bars the others too, until the member is let back.
  await book(member, second);
  await remove(member, second);
  await expect(bookingPanel(page)).toContainText('you cannot book any date of this series');
  await dates.last().click();
  await expect(main(page)).toContainText(`Jun 15, ${YEAR}`);
  await expect(bookingPanel(page)).toContainText('you cannot book any date of this series');
  await expectAccessible(page, [PHONE]);
  await letBack(member, second);
  await expect(button(page, 'Book Now')).toBeEnabled();

  await page.goto(lasting);
  await expect(page).toHaveURL(secondUrl);
  await expect(button(page, 'Book Now')).toBeEnabled();
  await page.goto('/dashboard/my-bookings');
  await expect(row(page, name)).toContainText('Called off');
  await page.goto('/series/missing');
  await expect(heading(page, '404')).toBeVisible();
});
