import { SITE } from './support/backend';
import { dropNext } from './support/faults';
import { changeAccount, createMember } from './support/members';
import { button, field, fill, fillGroupForm, heading, link, main, toast } from './support/screen';
import { expect, NO_ANSWER, test } from './support/test';

test('a new name shows at once, and on the next group created', async ({
  open,
  expectedErrors,
}) => {
  const member = await createMember('Old Name');
  const page = await open('/dashboard/profile', { as: member });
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

  await link(page, 'Create Group').click();
  await fillGroupForm(page, { 'Group Name': 'Under a new name' });
  await button(page, 'Create Group').click();
  await link(page, 'Details').click();
  await expect(main(page).getByText('New Name', { exact: true })).toBeVisible();
});

test('an address verified elsewhere shows on coming back', async ({ open }) => {
  const member = await createMember();
  const page = await open('/dashboard/profile', { as: member });
  await expect(page.getByText('Not verified', { exact: true })).toBeVisible();
  await changeAccount(member, { emailVerified: true });
  await page.evaluate(() => window.dispatchEvent(new Event('focus')));
  await expect(page.getByText('Verified', { exact: true })).toBeVisible();
});
