import { expectAccessible } from './support/accessibility';
import { joinLine } from './support/commands';
import { questionMailed, reachDeadlines } from './support/deadlines';
import { book, createGroup, YEAR } from './support/groups';
import { createVerifiedMember, linkIn, mailTo } from './support/inbox';
import { createMember } from './support/members';
import { bookingPanel, button, heading, link, main, ticket, waitingCard } from './support/screen';
import { expect, PHONE, refusedWith, test } from './support/test';

test('a group meets its minimum, asks who is still coming, and passes a place on', async ({
  open,
  expectedErrors,
}) => {
  const group = await createGroup(await createMember(), {
    maxMembers: 3,
    minMembers: 3,
    decideHoursBefore: 48,
    reconfirmHoursBefore: 24,
  });
  const onPage = await createVerifiedMember();
  const byMail = await createVerifiedMember();
  const silent = await createVerifiedMember();
  await book(silent, group);

  const page = await open(group.path, { as: onPage, viewport: PHONE });
  await expect(main(page)).toContainText(
    new RegExp(`Needs 2 more to go ahead.*Runs if 3 have booked by .*Jun 13, ${YEAR} at 6:30 PM`),
  );
  await expect(bookingPanel(page).getByText('“Still coming?” 24 hours before')).toBeInViewport();
  await expectAccessible(page, [PHONE]);
  await button(page, 'Book Now').click();
  await expect(main(page)).toContainText('Needs 1 more to go ahead');
  await book(byMail, group);
  await expect(main(page)).toContainText('Enough have booked so far');
  await joinLine(await createMember(), group);

  await reachDeadlines(group, 'decideAt', 'askAt');
  await expect(main(page)).toContainText('Going ahead');
  await expect(bookingPanel(page)).toContainText(/Still coming\?.*Answer by/);
  await expectAccessible(page, [PHONE]);
  await button(page, "Yes, I'm coming").click();
  await expect(main(page)).toContainText('You have said that you are still coming.');

  // Opening the link, as a mail scanner would, answers nothing.
  const mailed = await open(linkIn(await mailTo(byMail, 'Still coming?'), '/still-coming/'));
  await expect(main(mailed)).toContainText(new RegExp(`Answer by .*${group.name}`));
  await mailed.reload();
  await expect(button(mailed, "Yes, I'm coming")).toBeVisible();
  await expectAccessible(mailed, [PHONE]);
  await button(mailed, "Yes, I'm coming").click();
  await expect(heading(mailed, 'See you there!')).toBeVisible();

  // The other two booked later, so they would lose their places first had they not answered.
  await questionMailed(silent, group);
  await reachDeadlines(group, 'question.answerBy');
  const released = await open(group.path, { as: silent });
  await expect(bookingPanel(released)).toContainText('Your place went to someone waiting');
  await expectAccessible(released, [PHONE]);
  await button(released, 'Join Waitlist').click();
  await expect(waitingCard(released)).toContainText('You are first in line.');

  await button(mailed, "I can't come").click();
  await button(mailed, 'Yes, cancel it!').click();
  await expect(heading(mailed, 'Your booking is cancelled')).toBeVisible();
  await expect(ticket(released)).toContainText('You’re in');
  await expect(main(released)).not.toContainText('Answer by');

  expectedErrors.push(refusedWith(404));
  await mailed.goto('/still-coming/not-a-token');
  await expect(heading(mailed, 'This link does not work')).toBeVisible();
  await expect(link(mailed, 'Go to your bookings')).toHaveAttribute(
    'href',
    '/dashboard/my-bookings',
  );
});
