import type { Page } from '@playwright/test';
import { expectAccessible } from './support/accessibility';
import { SITE } from './support/backend';
import { dropNext, loseNextReply } from './support/faults';
import { confirmWithGoogle, continueWithGoogle, standInForGoogle } from './support/google';
import { createGroup } from './support/groups';
import { changeAccount, createMember, newEmail, PASSWORD, recoveryQuery } from './support/members';
import {
  button,
  field,
  fill,
  fillGroupForm,
  heading,
  link,
  main,
  row,
  signIn,
  toast,
} from './support/screen';
import { expect, NO_ANSWER, PHONE, refusedWith, test } from './support/test';

const NEW_PASSWORD = { 'New Password': 'Changed-43', 'Confirm Password': 'Changed-43' };

const organiser = (page: Page, name: string) =>
  main(page).getByText(name, { exact: true }).filter({ visible: true });

test('a new name shows at once, on the groups there are and on the next', async ({
  open,
  expectedErrors,
}) => {
  const member = await createMember('Older Name');
  const visitor = await open((await createGroup(member)).path);
  // A change that the server never heard of catches up when the profile is opened.
  await changeAccount(member, { displayName: 'Old Name' });
  const page = await open('/dashboard/profile', { as: member });
  await expect(organiser(visitor, 'Old Name')).toBeVisible();
  await expect(page).toHaveTitle('Pastime | My Profile');
  await expect(main(page)).toContainText(member.email);
  await button(page, 'Edit profile').click();
  const dialog = page.getByRole('dialog', { name: 'Update Profile' });
  await expect(field(dialog, 'Your Name')).toHaveValue('Old Name');

  await fill(dialog, { 'Your Name': ' ', 'Your PhotoURL': 'my photo' });
  await button(dialog, 'Save').click();
  await expect(field(dialog, 'Your Name')).toHaveAccessibleDescription(/is required/);
  await expect(field(dialog, 'Your PhotoURL')).toHaveAccessibleDescription(/http\(s\) address/);
  await field(dialog, 'Your Name').fill('New Name');
  await page.mouse.click(5, 5); // A stray tap outside keeps what was typed.
  await expect(field(dialog, 'Your Name')).toHaveValue('New Name');
  await button(dialog, 'Pick another avatar').click();
  const photo = await field(dialog, 'Your PhotoURL').inputValue();
  expect(photo).toContain(SITE);

  expectedErrors.push(NO_ANSWER);
  await dropNext(page, '**/accounts:update*');
  await button(dialog, 'Save').click();
  await expect(toast(page, 'Failed to update profile')).toBeVisible();
  await button(dialog, 'Save').click();
  await expect(toast(page, 'Profile updated successfully')).toBeVisible();
  await expect(dialog).toBeHidden();
  await expect(heading(page, 'New Name')).toBeVisible();
  await expect(main(page).locator(`img[src="${photo}"]`)).toBeVisible();
  await expect(organiser(visitor, 'New Name')).toBeVisible();

  await link(page, 'Create Group').click();
  await fillGroupForm(page, { 'Group Name': 'Under a new name' });
  await button(page, 'Create Group').click();
  await link(row(page, 'Under a new name'), 'Details').click();
  await expect(organiser(page, 'New Name')).toBeVisible();
});

test('an address verified elsewhere shows on coming back', async ({ open }) => {
  const member = await createMember();
  const page = await open('/dashboard/profile', { as: member });
  await expect(page.getByText('Not verified', { exact: true })).toBeVisible();
  await changeAccount(member, { emailVerified: true });
  await page.evaluate(() => window.dispatchEvent(new Event('focus')));
  await expect(page.getByText('Verified', { exact: true })).toBeVisible();
});

test('a member changes their password, and then their address once it is verified', async ({
  open,
  expectedErrors,
}) => {
  expectedErrors.push(refusedWith(400), NO_ANSWER);
  const [member, other, email] = [await createMember(), await createMember(), newEmail()];
  const page = await open('/dashboard/profile', { as: member });
  const dialog = page.getByRole('dialog');

  await button(page, 'Change password').click();
  await fill(dialog, { 'Your password': 'Not-it-1', ...NEW_PASSWORD });
  await button(dialog, 'Save Password').click();
  await expect(dialog).toContainText('That is not your password.');
  await expectAccessible(page, [PHONE]);
  await field(dialog, 'Your password').fill(PASSWORD);
  await loseNextReply(page, '**/accounts:update*');
  await button(dialog, 'Save Password').click();
  await expect(dialog).toContainText('could not be reached');
  await button(dialog, 'Save Password').click();
  await expect(toast(page, 'Password changed')).toBeVisible();

  await button(page, 'Change e-mail address').click();
  await field(dialog, 'Your password').fill('Changed-43');
  for (const [address, refusal] of [
    [member.email, 'That is your address already.'],
    [other.email, 'Another account has this address.'],
  ]) {
    await field(dialog, 'New e-mail address').fill(address);
    await button(dialog, 'Send link').click();
    await expect(dialog).toContainText(refusal);
  }
  await field(dialog, 'New e-mail address').fill(email);
  await button(dialog, 'Send link').click();
  await expect(main(page)).toContainText(`Open the link that we sent to ${email}`);
  await expect(main(page)).toContainText(member.email);
  await expectAccessible(page, [PHONE]);

  await link(page, 'Open the link for the new address').click();
  await expect(heading(page, 'Your e-mail address is changed')).toBeVisible();
  await page.reload();
  await link(page, 'Sign in again').click();
  await signIn(page, email, 'Changed-43');
  await expect(page.getByText('Verified', { exact: true })).toBeVisible();
  await expect(main(page)).toContainText(email);
});

test('the mail to a former address restores it, when its reader says so', async ({ open }) => {
  const member = await createMember();
  await changeAccount(member, { email: newEmail() });
  const page = await open(`/account-action${await recoveryQuery(member)}`);
  await button(page, 'Restore my address').click();
  await expect(heading(page, 'Your former address is back')).toBeVisible();
  await expectAccessible(page, [PHONE]);
  await link(page, 'Choose a new password').click();
  await expect(field(page, 'Email')).toHaveValue(member.email);
  await button(page, 'Send Reset Link').click();
  await expect(link(page, 'Open the reset link')).toBeVisible();
});

test('a Google user asks for a new address and adds a password', async ({ open }) => {
  const email = newEmail();
  const page = await open('/dashboard/profile', { prepare: standInForGoogle });
  await continueWithGoogle(page, 'Gita Rao', email);
  await button(page, 'Change e-mail address').click();
  await field(page, 'New e-mail address').fill(newEmail());
  await confirmWithGoogle(page, email, button(page, 'Send link'));
  await expect(link(page, 'Open the link for the new address')).toBeVisible();

  await button(page, 'Add a password').click();
  await fill(page, NEW_PASSWORD);
  await confirmWithGoogle(page, email, button(page, 'Save Password'));
  await expect(toast(page, 'Password added')).toBeVisible();
  await expect(button(page, 'Change password')).toBeVisible();
});
