import { encode } from 'uqr';
import { moment, store } from './support/stored';
import { expectAccessible } from './support/accessibility';
import { call, SITE } from './support/backend';
import { announce, joinLine, remove } from './support/commands';
import { loseNextReply } from './support/faults';
import { book, cancel, createGroup, setStart } from './support/groups';
import { createVerifiedMember, linkIn, mailTo } from './support/inbox';
import { createMember } from './support/members';
import {
  bookingPanel,
  button,
  field,
  heading,
  link,
  main,
  row,
  ticket,
  toast,
  waitingCard,
} from './support/screen';
import { expect, NO_ANSWER, PHONE, refusedWith, test } from './support/test';

test('a waiting member moves up the line, is booked, and cancels from the mail', async ({
  open,
  expectedErrors,
}) => {
  const group = await createGroup(await createMember(), { maxMembers: 1, arrivalNote: 'Code 47' });
  const [holder, ahead] = [await createMember(), await createMember()];
  const member = await createVerifiedMember();
  await book(holder, group);
  await joinLine(ahead, group);
  await announce(group, 'For those with a place.');
  await announce(group, 'For the line too.', true);
  // The job reads its recipients when it runs, so it must be done before the member joins.
  const other = await open('/dashboard/my-bookings', { as: ahead });
  await expect(button(other, 'Notices, 2 unread')).toBeVisible();

  const page = await open(group.path, { as: member, viewport: PHONE });
  await expect(button(page, 'Max Member')).toBeDisabled();
  await expectAccessible(page, [PHONE]);
  await button(page, 'Join Waitlist').click();
  await expect(waitingCard(page)).toContainText(/You are number 2 in line.*Max Member/);
  await expect(waitingCard(page)).toBeInViewport({ ratio: 1 });
  await expect(main(page)).toContainText('For the line too.');
  await expect(main(page)).not.toContainText(/For those with a place|Code 47|Verify your/);
  await expectAccessible(page, [PHONE]);

  await expect(row(other, group.name)).toContainText('Waiting');
  await button(other, 'Leave Waitlist').click();
  await button(other, 'Yes, leave it').click();
  await expect(toast(other, 'You have left the waitlist')).toBeVisible();
  await expect(waitingCard(page)).toContainText('You are first in line.');

  await cancel(holder, group);
  await expect(ticket(page)).toContainText('You’re in');
  await expect(main(page)).toContainText(/You have a place.*Code 47.*For those with a place/);
  await expect(button(page, 'Notices, 2 unread')).toBeVisible();
  const mail = await mailTo(member, `A place came free, and it is yours: ${group.name}`);
  expect(mail.text).toContain(SITE + group.path);

  // The ticket stands in for the facts and the bar, which leads back to it from further down.
  await expect(link(page, 'Directions')).toHaveAttribute('href', /destination=Riverside\+Park$/);
  await expect(page.getByText('Riverside Park').filter({ visible: true })).toHaveCount(1);
  await expect(bookingPanel(page)).toBeHidden();
  await page.getByRole('contentinfo').getByRole('link').last().scrollIntoViewIfNeeded();
  await button(bookingPanel(page), 'You’re in View your ticket').click();
  await expect(ticket(page).getByText('Already Booked')).toBeInViewport();
  await expectAccessible(page, [PHONE]);

  // Opening the link, as a mail scanner would, cancels nothing.
  const mailed = await open(linkIn(mail, '/cancel/'), { viewport: PHONE });
  await expect(main(mailed)).toContainText(new RegExp(`You have a place.*${group.name}`));
  await expectAccessible(mailed, [PHONE]);

  // Nor does a press, once the booking is another than the page says.
  expectedErrors.push(refusedWith(409), NO_ANSWER);
  await cancel(member, group);
  await book(holder, group);
  await joinLine(member, group);
  await button(mailed, 'Yes, cancel it!').click();
  await expect(toast(mailed, 'Nothing was cancelled')).toBeVisible();
  await expect(heading(mailed, 'Leave the waitlist?')).toBeVisible();
  await loseNextReply(mailed, '**/api/cancel/*');
  await button(mailed, 'Yes, leave it').click();
  await expect(heading(mailed, 'You have left the waitlist')).toBeVisible();
  await expect(link(mailed, 'Open the group')).toBeFocused();
  await expect(button(page, 'Join Waitlist')).toBeVisible();
});

test('a member brings guests, changes their number and shows a code at the door', async ({
  open,
}) => {
  const group = await createGroup(await createMember(), { maxMembers: 3, maxGuests: 2 });
  const [member, other] = [await createMember(), await createMember()];
  await book(other, group);
  const page = await open(group.path, { as: member });
  const party = field(page, 'Who is coming');

  await party.selectOption('Me + 2 guests');
  await expect(bookingPanel(page)).toContainText('There is no room for 3 just now.');
  await button(page, 'Join Waitlist').click();
  await expect(link(page, 'Verify your e-mail address')).toBeVisible();
  await expect(button(page, 'Check-in code')).toBeHidden();

  await party.selectOption('Me + 1 guest');
  await button(page, 'Save').click();
  await expect(main(page)).toContainText('You have 2 places: you and 1 guest.');
  await expect(main(page)).toContainText('3 booked so far');
  await expect(party.getByRole('option')).toHaveText(['Just me', 'Me + 1 guest']);
  await expectAccessible(page, [PHONE]);

  await page.goto('/dashboard/my-bookings');
  await expect(row(page, group.name)).toContainText('Upcoming + 1 guest');
  await button(page, 'Check-in code').click();
  const drawn = await page
    .getByRole('img', { name: 'Check-in code' })
    .locator('path')
    .getAttribute('d');
  const address = `${SITE}/dashboard/manage/${group.id}/check-in/${member.uid}`;
  const darkModules = encode(address, { ecc: 'M', border: 4 }).data.flatMap((modules, y) =>
    modules.flatMap((dark, x) => (dark ? `${x} ${y}` : [])),
  );
  expect(drawn?.match(/\d+ \d+/g)).toEqual(darkModules);
  await expectAccessible(page, [PHONE]);
});

test('after the start a member still waits, and can be let in', async ({ open }) => {
  const group = await createGroup(await createMember(), { maxMembers: 1 });
  const [absent, member] = [await createMember(), await createMember()];
  await book(absent, group);
  await joinLine(member, group);
  await setStart(group, new Date(Date.now() - 120_000));
  const page = await open(group.path, { as: member });
  await expect(main(page)).toContainText('Until it ends, the organiser can still let you in.');

  await remove(absent, group);
  const admit = `${SITE}/api/groups/${group.id}/attendees/${member.uid}/admit`;
  await call('POST', admit, group.owner.idToken);
  await expect(ticket(page)).toContainText('You’re in');
  await expect(button(page, 'Check-in code')).toBeVisible();

  // Once they are ticked in, cancelling only hides the booking from them.
  await store({
    [`groups/${group.id}/bookings/${member.uid}`]: { checkedInAt: moment(Date.now()) },
  });
  await cancel(member, group);
  await expect(button(page, 'Booking Closed')).toBeDisabled();
  await expect(main(page)).toContainText('1 booked so far');
  await expect(main(page)).not.toContainText('You have a place.');
});
