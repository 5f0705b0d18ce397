import { hold } from './support/faults';
import { uniqueWord } from './support/backend';
import { createMember, newEmail } from './support/members';
import {
  bookingPanel,
  button,
  card,
  fillGroupForm,
  heading,
  link,
  main,
  row,
  signUp,
  ticket,
  toast,
} from './support/screen';
import { expect, refusedWith, test } from './support/test';

test('a group is created, fills up and frees a place, while a visitor watches', async ({
  open,
  expectedErrors,
}) => {
  const name = `Chess night ${uniqueWord()}`;
  const list = await open('/all-group');

  const organiser = await open('/dashboard/create-group');
  await link(organiser, 'Sign Up now').click();
  await signUp(organiser, 'Olga Ivanova', newEmail());
  await fillGroupForm(organiser, { 'Group Name': name, 'Max Members': '2' });
  await button(organiser, 'Create Group').click();
  await expect(toast(organiser, 'Group Created')).toBeVisible();
  await expect(row(organiser, name)).toContainText('0/2');

  await expect(card(list, name)).toContainText('2 places left');
  await expect(card(list, name)).toContainText('Olga Ivanova');
  const path = String(await card(list, name).getByRole('link').getAttribute('href'));
  const visitor = await open(path);
  await expect(link(visitor, 'Sign In to Book')).toBeVisible();

  const first = await open(path, { as: await createMember() });
  await button(first, 'Book Now').click();
  await expect(toast(first, 'Booked Successfully')).toBeVisible();
  await expect(ticket(first)).toContainText(/You’re in.*Already Booked.*The Old Library/);
  await expect(button(first, 'Book Now')).toBeHidden();
  await expect(main(visitor)).toContainText('1 booked so far');
  await expect(bookingPanel(visitor)).toContainText('1 place left');
  await expect(card(list, name)).toContainText('1 place left');

  // Two press Book for the last place, and the third member's request arrives second.
  const second = await open(path, { as: await createMember() });
  const third = await open(path, { as: await createMember() });
  const letThirdThrough = await hold(third, '**/api/bookings');
  await button(third, 'Book Now').click();
  await button(second, 'Book Now').click();
  await expect(main(visitor)).toContainText('2 booked so far');
  await expect(bookingPanel(visitor)).toContainText('Full');
  await expect(card(list, name)).toContainText('Full');
  await expect(ticket(second)).toContainText(/You’re in.*Max Member/);

  expectedErrors.push(refusedWith(409));
  const refusal = third.waitForResponse('**/api/bookings');
  letThirdThrough();
  await expect(toast(third, 'Booking failed')).toBeVisible();
  expect(await (await refusal).json()).toMatchObject({ code: 'group-full' });
  await expect(button(third, 'Max Member')).toBeDisabled();
  await expect(row(organiser, name)).toContainText('100% filled');

  await first.goto('/dashboard/my-bookings');
  await button(row(first, name), 'Cancel Booking').click();
  await button(first, 'Yes, cancel it!').click();
  await expect(toast(first, 'Booking cancelled')).toBeVisible();
  await expect(heading(first, 'No Bookings Yet')).toBeVisible();

  await expect(bookingPanel(visitor)).toContainText('1 place left');
  await expect(card(list, name)).toContainText('1 place left');
  await expect(button(third, 'Book Now')).toBeEnabled();
});
