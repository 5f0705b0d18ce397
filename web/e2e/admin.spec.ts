import type { Page } from '@playwright/test';
import { expectAccessible } from './support/accessibility';
import { uniqueWord } from './support/backend';
import { book, createGroup } from './support/groups';
import { createVerifiedMember, linkIn, mailTo } from './support/inbox';
import { createMember, type Member } from './support/members';
import { openTab } from './support/organiser';
import { button, card, field, heading, link, main, signIn, ticket } from './support/screen';
import { store } from './support/stored';
import { expect, refusedWith, test } from './support/test';

const NARROWEST = [{ width: 320, height: 640 }];

const setOperator = ({ uid }: Member, booleanValue: boolean) =>
  store({ [`users/${uid}`]: { operator: { booleanValue } } });

async function openSection(page: Page, name: string): Promise<void> {
  await link(page.getByRole('navigation', { name: 'Run the site' }), name).click();
  await expect(page.getByRole('heading', { name, level: 1 })).toBeVisible();
  await expect(main(page).getByRole('progressbar')).toHaveCount(0);
}

test('a reported group is hidden, and comes back with its booking', async ({
  open,
  expectedErrors,
}) => {
  expectedErrors.push(refusedWith(404));
  const [organiser, member, operator] = await Promise.all([
    createMember('Rex Dealer'),
    createMember('Mina Okafor'),
    createVerifiedMember('Olive Park'),
  ]);
  const word = uniqueWord();
  const group = await createGroup(organiser, { groupName: `Watches ${word}` });
  await Promise.all([book(member, group), setOperator(operator, true)]);

  const page = await open(group.path, { as: member });
  await expect(ticket(page)).toBeVisible();
  await button(page, 'Report this group').click();
  await field(page, 'What is wrong with it?').fill('It only sells watches.');
  await button(page, 'Send report').click();

  const subject = `Pastime: Report of the group "${group.name}"`;
  const mail = await mailTo({ email: 'operator@example.org' }, subject);
  const admin = await open(linkIn(mail, '/admin/reports'));
  await signIn(admin, operator.email);
  const reported = card(admin, group.name).filter({ visible: true });
  await expect(reported).toContainText(/Bring a pencil.*Rex Dealer.*only sells watches.*Mina/);
  await expectAccessible(admin, NARROWEST);

  const search = await open(`/all-group?search=${word}`);
  await expect(card(search, group.name)).toBeVisible();

  await button(reported, 'Hide').click();
  await field(admin, 'Reason (optional)').fill('Adverts are not groups.');
  await button(admin.getByRole('dialog'), 'Hide').click();
  await expect(admin.getByRole('dialog')).toBeHidden();
  await expect(reported).toBeHidden();

  await expect(card(search, group.name)).toBeHidden();
  await expect(heading(page, 'This is not open to you')).toBeVisible();
  expect((await page.reload())?.status()).toBe(404);
  await page.getByRole('button', { name: /^Notices, \d unread/ }).click();
  const notices = page.getByRole('dialog', { name: 'Notices' });
  await expect(notices).toContainText(`Taken off the site: ${group.name}`);
  await button(notices, 'Close notices').click();
  await expect(heading(page, 'Group not found')).toBeVisible();

  await openTab(admin, 'Hidden');
  await button(reported, 'Restore').click();
  await expect(reported).toBeHidden();
  await page.reload();
  await expect(ticket(page)).toBeVisible();

  await openSection(admin, 'Log');
  await expect(main(admin).getByRole('listitem').filter({ hasText: group.name })).toHaveText([
    /was restored\..*By Olive Park/,
    /was hidden\..*Adverts are not groups\.By Olive Park/,
  ]);
  await expectAccessible(admin, NARROWEST);
  for (const section of ['Publishing', 'Messages', 'Failing jobs', 'At a glance']) {
    await openSection(admin, section);
    await expectAccessible(admin, NARROWEST);
  }
  await expect(admin.getByRole('list', { name: 'Bookings' }).getByRole('listitem')).toHaveCount(12);
  await button(admin, 'Send me a test mail').click();
  await mailTo(operator, 'A test mail');
  await expect(main(admin)).toContainText('Mail works');

  await setOperator(operator, false);
  await expect(main(admin).getByRole('alert')).toContainText('You are no longer an operator');
  await expect(link(admin, 'Reports')).toBeHidden();
});
