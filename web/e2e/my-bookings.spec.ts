import { expectAccessible } from './support/accessibility';
import { joinLine, remove } from './support/commands';
import { questionMailed, reachDeadlines } from './support/deadlines';
import { loseNextReply } from './support/faults';
import { book, createGroup, updateGroup } from './support/groups';
import { createVerifiedMember, linkIn, mailTo } from './support/inbox';
import { createMember } from './support/members';
import { button, field, heading, link, main, row, toast, waitingCard } from './support/screen';
import { expect, NO_ANSWER, test } from './support/test';

test('My Bookings asks, and both it and the mailed page say when the place is lost', async ({
  open,
  expectedErrors,
}) => {
  expectedErrors.push(NO_ANSWER);
  const [owner, member] = [await createMember(), await createVerifiedMember()];
  const asking = { maxMembers: 1, reconfirmHoursBefore: 24 };
  const [kept, lost] = [await createGroup(owner, asking), await createGroup(owner, asking)];
  const barred = await createGroup(owner);
  for (const group of [kept, lost, barred]) await book(member, group);
  await joinLine(await createMember(), lost);
  await remove(member, barred);
  for (const group of [kept, lost]) await reachDeadlines(group, 'askAt');

  const page = await open('/dashboard/my-bookings', { as: member });
  await expect(row(page, barred.name)).toContainText('Removed The organiser has taken you off');
  await expect(row(page, kept.name)).toContainText(/Still coming\?Answer by .*\(UTC\)/);
  await expectAccessible(page);
  await loseNextReply(page, '**/confirm');
  await button(row(page, kept.name), "Yes, I'm coming").click();
  await expect(toast(page, 'Your place is safe. See you there!')).toBeVisible();
  await expect(page.getByText('You have said that you are still coming.')).toBeFocused();

  const mail = await mailTo(member, `Still coming? ${lost.name}`);
  const mailed = await open(linkIn(mail, '/still-coming/'));
  await expect(button(mailed, "Yes, I'm coming")).toBeVisible();
  await questionMailed(member, lost);
  await reachDeadlines(lost, 'question.answerBy');
  await expect(heading(mailed, 'Your place went to someone waiting')).toBeVisible();
  await expect(row(page, lost.name)).toContainText(/Place lost.*was not answered in time/);
  await expect(button(row(page, lost.name), 'Cancel Booking')).toBeHidden();

  const other = await open(linkIn(await mailTo(member, `Still coming? ${kept.name}`), '/still-'));
  await button(other, "I can't come").click();
  await loseNextReply(other, '**/api/still-coming/*');
  await button(other, 'Yes, cancel it!').click();
  await expect(heading(other, 'Your booking is cancelled')).toBeVisible();
  await expect(link(other, 'Open the group')).toBeFocused();
  await expect(toast(other, 'Your answer could not be saved')).toBeHidden();
});

test('a party too large for the group is told so, and shrinks to keep its turn', async ({
  open,
}) => {
  const group = await createGroup(await createMember(), { maxGuests: 3 });
  const member = await createMember();
  await book(await createMember(), group, { guests: 2 });
  await book(member, group, { guests: 3, waitlist: true });
  const page = await open('/dashboard/my-bookings', { as: member });
  await expect(row(page, group.name)).toContainText('You are first in line.');

  await updateGroup(group, { maxMembers: 3, maxGuests: 0 });
  const cannotFit = 'Your party of 4 cannot fit: the group has 3 places in all.';
  const shrink = 'Bring at most 2 guests, and you keep your turn.';
  await expect(row(page, group.name)).toContainText(`${cannotFit} ${shrink}`);
  await expectAccessible(page);
  await link(page, 'Change guests').click();
  await expect(waitingCard(page)).toContainText(cannotFit);
  await expect(main(page)).toContainText(shrink);
  await field(page, 'Who is coming').selectOption('Me + 2 guests');
  await button(page, 'Save').click();
  await expect(waitingCard(page)).toContainText('You are first in line.');
});
