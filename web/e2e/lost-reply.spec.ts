import { loseNextReply } from './support/faults';
import { book, createGroup } from './support/groups';
import { LISTEN_CHANNEL } from './support/listeners';
import { createMember } from './support/members';
import { bookingPanel, button, field, ticket, toast, waitingCard } from './support/screen';
import { expect, NO_ANSWER, test } from './support/test';

test('each change of a booking tells its true outcome when the reply is lost, and keeps the focus', async ({
  open,
  expectedErrors,
}) => {
  expectedErrors.push(NO_ANSWER);
  const group = await createGroup(await createMember(), { maxMembers: 2, maxGuests: 1 });
  const page = await open(group.path, { as: await createMember() });
  async function pressUnanswered(name: string, outcome: string): Promise<void> {
    await loseNextReply(page, '**/api/bookings{,/*}');
    await button(page, name).click();
    await expect(toast(page, outcome)).toBeVisible();
  }

  await pressUnanswered('Book Now', 'Booked Successfully');
  await expect(ticket(page)).toBeFocused();
  await field(page, 'Who is coming').selectOption('Me + 1 guest');
  await pressUnanswered('Save', 'Guests updated');
  await expect(field(page, 'Who is coming')).toBeFocused();
  await button(page, 'Cancel Booking').click();
  await pressUnanswered('Yes, cancel it!', 'Booking cancelled');
  await expect(bookingPanel(page)).toBeFocused();

  await book(await createMember(), group, { guests: 1 });
  await pressUnanswered('Join Waitlist', 'Added to the waitlist');
  await expect(waitingCard(page)).toBeFocused();
  await expect(page.getByText(/failed|could not|error/)).toBeHidden();
});

test('a failure is taken back when the signal returns and shows the booking', async ({
  open,
  expectedErrors,
}) => {
  expectedErrors.push(NO_ANSWER);
  const group = await createGroup(await createMember());
  const page = await open(group.path, { as: await createMember() });
  await expect(button(page, 'Book Now')).toBeEnabled();
  await page.route(LISTEN_CHANNEL, (route) => route.abort());
  await page.evaluate(() => window.dispatchEvent(new Event('offline')));
  await expect(page.getByText('Connection lost')).toBeVisible();
  await loseNextReply(page, '**/api/bookings');
  await button(page, 'Book Now').click();
  await expect(toast(page, 'Booking failed')).toBeVisible();
  await expect(button(page, 'Book Now')).toBeFocused();

  await page.unroute(LISTEN_CHANNEL);
  await page.evaluate(() => window.dispatchEvent(new Event('online')));
  await expect(toast(page, 'Booked Successfully')).toBeVisible();
});
