import { expectAccessible } from './support/accessibility';
import { callOff } from './support/commands';
import { answerNext, dropNext } from './support/faults';
import {
  book,
  cancel,
  createGroup,
  deleteGroup,
  ONLINE,
  setStart,
  updateGroup,
  YEAR,
} from './support/groups';
import { allowListeners, denyListeners } from './support/listeners';
import { createMember } from './support/members';
import { button, heading, link, main, row, ticket, toast } from './support/screen';
import { expect, NO_ANSWER, PHONE, test } from './support/test';

test('the overview counts live, and leads with the door list and the next ticket', async ({
  open,
}) => {
  const member = await createMember('Mina Okafor');
  const theirs = await createGroup(await createMember());
  const page = await open('/dashboard', { as: member });
  const created = page.getByRole('link', { name: /Groups Created/ });
  const applied = page.getByRole('link', { name: /Groups Applied/ });
  await expect(heading(page, 'Welcome, Mina Okafor!')).toBeVisible();
  await expect(created).toContainText('0');
  await expect(link(page, 'Find a group')).toBeVisible();

  const mine = await createGroup(member, { durationMinutes: 12 * 60 });
  await book(member, theirs);
  await expect(created).toContainText('1');
  await expect(applied).toContainText('1');
  await expect(link(ticket(page), theirs.name)).toHaveAttribute('href', theirs.path);
  const doorList = `/dashboard/manage/${mine.id}`;
  await expect(link(page, 'Door list')).toHaveAttribute('href', doorList);
  await setStart(mine, new Date(Date.now() - 8 * 3_600_000));
  await expect(link(page, 'Open the door list')).toHaveAttribute('href', doorList);

  // Enough sooner ones to fill the first page that is read.
  const sooner = [];
  for (const day of ['01', '02', '03']) {
    const group = await createGroup(theirs.owner, { ...ONLINE, startDate: `${YEAR}-06-${day}` });
    await book(member, group);
    sooner.push(group);
  }
  await expect(ticket(page)).toContainText(sooner[0].name);
  await expect(link(page, 'Join at 6:30 PM')).toHaveAttribute('href', ONLINE.meetLink);
  await expect(link(page, sooner[1].name)).toHaveAttribute('href', sooner[1].path);
  await expectAccessible(page, [PHONE]);
  for (const group of sooner) await callOff(group, 'Rain');
  await expect(ticket(page)).toContainText(theirs.name);

  await deleteGroup(mine);
  for (const group of [theirs, ...sooner]) await cancel(member, group);
  await expect(created).toContainText('0');
  await expect(applied).toContainText('0');

  await link(page, 'Exit Dashboard').click();
  await expect(page).toHaveURL('/');
});

test('My Groups follows bookings, and deletes after asking', async ({ open, expectedErrors }) => {
  const group = await createGroup(await createMember(), { maxMembers: 3 });
  const page = await open('/dashboard/my-groups', { as: group.owner });
  await expect(page).toHaveTitle('Pastime | My Groups');
  await expect(row(page, group.name)).toContainText(`Jun 15, ${YEAR}6:30 PM`);
  await book(await createMember(), group);
  await expect(row(page, group.name)).toContainText('1/333% filled');

  await button(row(page, group.name), 'Delete').click();
  const dialog = page.getByRole('dialog', { name: 'Are you sure?' });
  await expect(dialog).toContainText("You won't be able to revert this!");
  await button(dialog, 'Cancel').click();
  await button(row(page, group.name), 'Delete').click();

  expectedErrors.push(NO_ANSWER);
  await dropNext(page, '**/api/groups/*');
  await button(dialog, 'Yes, delete it!').click();
  await expect(toast(page, 'The group could not be deleted')).toBeVisible();
  await button(dialog, 'Yes, delete it!').click();
  await expect(toast(page, 'Group deleted successfully!')).toBeVisible();
  await expect(heading(page, 'Oops! No Groups Yet')).toBeVisible();
  await link(page, 'Create Your First Group').click();
  await expect(page).toHaveURL('/dashboard/create-group');
});

test('My Bookings follows its groups, and says why a cancellation failed', async ({
  open,
  expectedErrors,
}) => {
  const [owner, member] = [await createMember(), await createMember()];
  const [inPerson, online] = [await createGroup(owner), await createGroup(owner, ONLINE)];
  await book(member, inPerson);
  const page = await open('/dashboard/my-bookings', { as: member });
  await expect(page).toHaveTitle('Pastime | My Bookings');
  await expect(page.getByRole('columnheader')).toHaveText([
    'Group',
    'Details',
    'Meeting Type',
    'Event Date',
    'Status',
    'Action',
  ]);
  await expect(row(page, inPerson.name)).toContainText(/In-Person.*6:30 PM.*Upcoming/);
  await expect(link(row(page, inPerson.name), 'Details')).toHaveAttribute('href', inPerson.path);

  await book(member, online);
  await updateGroup(online, { time: '9:05' });
  await expect(row(page, online.name)).toContainText(/Google Meet.*9:05 AM/);
  await deleteGroup(online);
  await expect(row(page, online.name)).toBeHidden();

  expectedErrors.push(NO_ANSWER);
  await button(page, 'Cancel Booking').click();
  const dialog = page.getByRole('dialog', { name: 'Cancel booking?' });
  await expect(dialog).toContainText('Are you sure you want to cancel this booking?');
  await dropNext(page, '**/api/bookings/*');
  await button(dialog, 'Yes, cancel it!').click();
  await expect(toast(page, 'An error occurred while cancelling the booking.')).toBeVisible();
  await answerNext(page, '**/api/bookings/*', 200, { deletedCount: 0 });
  await button(dialog, 'Yes, cancel it!').click();
  await expect(toast(page, 'Failed to cancel booking. Please try again.')).toBeVisible();
  await expect(row(page, inPerson.name)).toBeVisible();
});

test('a list that fails to load says so, and can be tried again', async ({ open }) => {
  const page = await open('/dashboard', { as: await createMember(), prepare: denyListeners });
  await expect(heading(page, 'Your overview could not be loaded')).toBeVisible();
  await link(page, 'My Groups').click();
  await expect(heading(page, 'Your groups could not be loaded')).toBeVisible();
  await link(page, 'My Bookings').click();
  await expect(heading(page, 'Your bookings could not be loaded')).toBeVisible();
  await expect(main(page)).toContainText('The server refused to show this.');

  await allowListeners(page);
  await button(page, 'Try again').click();
  await expect(heading(page, 'No Bookings Yet')).toBeVisible();
});
