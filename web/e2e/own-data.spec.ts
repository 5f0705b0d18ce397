import { text } from 'node:stream/consumers';
import { expectAccessible } from './support/accessibility';
import { dropNext, loseNextReply, recordWrites } from './support/faults';
import { confirmWithGoogle, continueWithGoogle, standInForGoogle } from './support/google';
import { book, createGroup, readGroup } from './support/groups';
import { mailTo } from './support/inbox';
import { createMember, newEmail, PASSWORD, type Member } from './support/members';
import { button, field, heading, link, main, signIn, toast } from './support/screen';
import { expect, NO_ANSWER, PHONE, refusedWith, test } from './support/test';

test('a member downloads their data, then deletes their account with their password', async ({
  open,
  expectedErrors,
}) => {
  expectedErrors.push(refusedWith(400), NO_ANSWER);
  const [member, group] = [await createMember(), await createGroup(await createMember())];
  await book(member, group);
  const page = await open('/dashboard/profile', { as: member });

  const download = page.waitForEvent('download');
  await button(page, 'Download my data').click();
  expect(JSON.parse(await text(await (await download).createReadStream()))).toMatchObject({
    account: { email: member.email },
    bookings: [{ groupName: group.name }],
  });

  await button(page, 'Delete my account').click();
  await field(page, 'Your password').fill('Not-it-1');
  await button(page, 'Yes, delete it!').click();
  await expect(page.getByRole('dialog')).toContainText('That is not your password.');
  await expectAccessible(page, [PHONE]);
  await field(page, 'Your password').fill(PASSWORD);
  // The reply is lost, and so is the page's question whether the account is still there.
  await page.route('**/api/me', async (route) => {
    await route.fetch();
    await dropNext(page, '**/accounts:lookup*');
    await route.abort();
  });
  await button(page, 'Yes, delete it!').click();
  await expect(page.getByRole('dialog')).toContainText('could not be reached');
  await button(page, 'Yes, delete it!').click();
  await expect(toast(page, 'Your account has been deleted.')).toBeVisible();
  await expect(page).toHaveURL('/');
  await expect.poll(() => readGroup(group)).toMatchObject({ bookedCount: 0 });

  await page.goto('/sign-in');
  await signIn(page, member.email);
  await expect(main(page)).toContainText('auth/invalid-credential');
});

test('a Google user with no photo renames, and leaves after the popup once more', async ({
  open,
  expectedErrors,
}) => {
  expectedErrors.push(refusedWith(400), NO_ANSWER);
  const email = newEmail();
  const page = await open('/dashboard/profile', { prepare: standInForGoogle });
  await continueWithGoogle(page, 'Gita Rao', email);
  await button(page, 'Edit profile').click();
  await field(page, 'Your Name').fill('Gita R');
  await button(page, 'Save').click();
  await expect(heading(page, 'Gita R')).toBeVisible();

  await button(page, 'Delete my account').click();
  const confirm = button(page, 'Yes, delete it!');
  await continueWithGoogle(page, 'Someone Else', newEmail(), confirm);
  await expect(page.getByRole('dialog')).toContainText('That is a different Google account.');
  await loseNextReply(page, '**/api/me');
  await confirmWithGoogle(page, email, confirm);
  await expect(toast(page, 'Your account has been deleted.')).toBeVisible();
  await expect(page).toHaveURL('/');
});

test('a visitor reports a group to the operator, and finds the privacy notice', async ({
  open,
  expectedErrors,
}) => {
  const group = await createGroup(await createMember());
  const page = await open(group.path);

  // Code that cannot be loaded takes nothing else with it.
  expectedErrors.push(NO_ANSWER, /dynamically imported module/);
  await dropNext(page, '**/calendar-menu-*.js');
  await button(page, 'Add to calendar').click();
  await expect(
    toast(
      page,
      'Part of this page could not be loaded. Check your connection, then reload the page.',
    ),
  ).toBeVisible();

  await button(page, 'Report this group').click();
  await field(page, 'What is wrong with it?').fill('It sells watches.');
  await expectAccessible(page, [PHONE]);
  const writes = recordWrites(page);
  await loseNextReply(page, '**/reports');
  await button(page, 'Send report').click();
  await expect(page.getByRole('dialog')).toContainText('could not be reached');
  await button(page, 'Send report').click();
  await expect(toast(page, 'Thank you. Your report has been sent.')).toBeVisible();
  const [key, keyAgain] = writes.map((write) => write.headers()['idempotency-key']);
  expect([key, keyAgain]).toEqual([expect.any(String), key]);
  const operator = { email: 'operator@example.org' } as Member;
  const mail = await mailTo(operator, `Pastime: Report of the group "${group.name}"`);
  expect(mail.text).toContain('This report was sent by a visitor.');
  expect(mail.text).toContain('It sells watches.');

  await link(page.getByRole('contentinfo'), 'Privacy').click();
  await expect(heading(page, 'Privacy notice')).toBeVisible();
  await expectAccessible(page);
});
