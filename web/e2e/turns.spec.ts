import { expectAccessible } from './support/accessibility';
import { call, SITE, uniqueWord } from './support/backend';
import { reachDeadlines } from './support/deadlines';
import { moveIntoPast } from './support/groups';
import { createVerifiedMember, mailTo } from './support/inbox';
import { createMember } from './support/members';
import { managePath, section } from './support/organiser';
import { button, field, fill, fillGroupForm, main, ticket, waitingCard } from './support/screen';
import { expect, PHONE, test } from './support/test';

test("over two weeks of a club, the first week's loser wins the second", async ({ open }) => {
  const owner = await createMember();
  const name = `Big table ${uniqueWord()}`;
  const { insertedId: clubId } = await call<{ insertedId: string }>(
    'POST',
    `${SITE}/api/clubs`,
    owner.idToken,
    { name },
  );
  const organiser = await open('/dashboard/create-group', { as: owner });

  await fillGroupForm(organiser, { 'Group Name': name, 'Max Members': '1' });
  await organiser.getByRole('button', { name: /^More options/ }).click();
  await field(organiser, 'Club').selectOption(clubId);
  await field(organiser, 'Repeat').selectOption('week');
  await fill(organiser, { 'Number of Meetings': '2' });
  await organiser.getByRole('radio', { name: /^Take turns/ }).check();
  await expect(field(organiser, 'Verified addresses only')).toBeChecked();
  await button(organiser, 'Create Group').click();
  await expect(main(organiser).getByText(name).first()).toBeVisible();
  const dates = () => call<{ _id: string }[]>('GET', `${SITE}/api/clubs/${clubId}/groups`, null);
  await expect.poll(dates).toHaveLength(2);
  const [first, second] = (await dates()).map(({ _id: id }) => ({
    id,
    name,
    owner,
    path: `/all-group/${id}`,
  }));

  const people = [];
  for (const who of ['Ada Birch', 'Bo Cedar']) {
    const member = await createVerifiedMember(who);
    const page = await open(first.path, { as: member, viewport: PHONE });
    await expect(main(page)).toContainText(/No need to hurry[^]*Jun 13/);
    await expect(main(page)).toContainText('You have no missed draw to make up for.');
    await button(page, 'Ask for a Place').click();
    await expect(section(page, 'Your request')).toContainText('You have no place yet.');
    people.push({ member, page });
  }
  await expect(main(people[0].page)).toContainText('2 asked');

  await reachDeadlines(first, 'drawAt');
  for (const { page } of people) await expect(main(page)).toContainText('of 2 in the draw');
  const [winner, loser] = (await ticket(people[0].page).isVisible()) ? people : people.toReversed();
  await expect(ticket(winner.page)).toContainText('You were number 1 of 2');
  await expect(waitingCard(loser.page)).toContainText(/number 2 of 2[^]*further ahead in the next/);
  await expectAccessible(loser.page, [PHONE]);
  await mailTo(loser.member, 'No place in the draw this time');
  await moveIntoPast(first);

  // The winner is the quicker to ask, which counts for nothing.
  for (const { page } of [winner, loser]) {
    await page.goto(second.path);
    await button(page, 'Ask for a Place').click();
    await expect(section(page, 'Your request')).toBeVisible();
  }
  await expect(main(loser.page)).toContainText('You missed the last one, so you go first');
  await expect(main(winner.page)).toContainText('You have no missed draw to make up for.');
  await expectAccessible(loser.page, [PHONE]);

  await organiser.goto(managePath(second));
  await expect(section(organiser, 'The draw')).toContainText(
    new RegExp(`${loser.member.name}[^]*Missed the last one[^]*${winner.member.name}`),
  );
  await expectAccessible(organiser, [PHONE]);
  await button(organiser, 'Draw now').click();
  await button(organiser, 'Yes, draw now').click();
  await expect(section(organiser, 'Order of the draw').getByRole('listitem')).toHaveText([
    new RegExp(`${loser.member.name}[^]*Got a place`),
    new RegExp(`${winner.member.name}[^]*Waitlisted`),
  ]);
  await expectAccessible(organiser, [PHONE]);
  await expect(ticket(loser.page)).toContainText('You had missed the last one.');
  await expect(waitingCard(winner.page)).toContainText('You were number 2 of 2');
  await mailTo(loser.member, 'You got a place in the draw');
});
