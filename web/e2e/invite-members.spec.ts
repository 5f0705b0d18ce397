import { uniqueWord } from './support/backend';
import { createVerifiedMember, linkIn, mailTo } from './support/inbox';
import { changeAccount, createMember } from './support/members';
import { button, field, main } from './support/screen';
import { expect, test } from './support/test';

test('an organiser verifies, invites and withdraws without leaving the guided start', async ({
  open,
}) => {
  const [maya, ann] = await Promise.all([createMember('Maya Lind'), createVerifiedMember()]);
  const owner = await open('/dashboard/clubs', { as: maya });
  await button(owner, 'Start a Club').click();
  await field(owner, 'Club name').fill(`Chess ${uniqueWord()}`);
  await button(owner, 'Start Club').click();
  await button(owner, 'Next: People').click();
  await expect(button(owner, 'Resend verification mail')).toBeVisible();
  await changeAccount(maya, { emailVerified: true });
  await owner.evaluate(() => window.dispatchEvent(new Event('focus')));

  // The file replaces this address.
  await field(owner, 'Addresses').fill('old@example.org');
  await owner
    .getByRole('group', { name: 'People' })
    .locator('input[type=file]')
    .setInputFiles({ name: 'list.csv', mimeType: '', buffer: Buffer.from(ann.email) });
  await button(owner, 'Send 1 Invitation').click();
  const mail = await mailTo(ann, 'Maya Lind invites you');
  await button(owner, 'Withdraw Open Invitations').click();
  await button(owner, 'Withdraw All').click();
  await expect(owner.getByText('Open invitations withdrawn')).toBeVisible();

  // Each showing of the preview gets past the cache.
  const preview = owner.getByTitle('Preview of the list');
  await button(owner, 'Next: Website').click();
  const first = await preview.getAttribute('src');
  await owner.goBack();
  await expect(preview).toHaveCount(0);
  await button(owner, 'Next: Website').click();
  await expect(preview).not.toHaveAttribute('src', String(first));

  const invited = await open(linkIn(mail, '/finish/'), { as: ann });
  await expect(main(invited)).toContainText('It was answered or withdrawn');
});
