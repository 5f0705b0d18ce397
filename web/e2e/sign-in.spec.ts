import { expectAccessible } from './support/accessibility';
import { call, SITE } from './support/backend';
import { answerNext, dropNext } from './support/faults';
import { expectStillDuringSubmit } from './support/forms';
import { createGroup, updateGroup } from './support/groups';
import { changeAccount, createMember, newEmail } from './support/members';
import { button, field, fill, heading, link, main, signIn, toast } from './support/screen';
import { expect, NO_ANSWER, PHONE, refusedWith, test } from './support/test';

test('every protected route sends a visitor to sign in', async ({ open }) => {
  const page = await open('/about-us');
  for (const path of [
    '/dashboard',
    '/dashboard/profile',
    '/dashboard/create-group',
    '/dashboard/my-bookings',
    '/dashboard/my-groups',
    '/update-group/any',
    '/categories/Fishing',
  ]) {
    await page.goto(path);
    await expect(toast(page, 'Access Denied. Please sign in.')).toBeVisible();
    await expect(page).toHaveURL('/sign-in');
  }
});

test('signing in returns to the protected page, and access is denied only once', async ({
  open,
}) => {
  const member = await createMember();
  const page = await open('/dashboard/my-groups?from=mail');
  await expect(page.getByText('Access Denied. Please sign in.')).toHaveCount(1);
  await page.reload();
  await expect(field(page, 'Email')).toBeVisible();
  await expect(page).toHaveTitle('Pastime | Sign In');
  expect(await page.getByText('Access Denied').count()).toBe(0);

  await signIn(page, member.email);
  await expect(toast(page, 'Login Successful')).toBeVisible();
  await expect(page).toHaveURL('/dashboard/my-groups?from=mail');
  await page.goBack();
  await expect(page).toHaveURL('about:blank');
});

test('a group or club stays in sight on the way in, unless it is for members', async ({ open }) => {
  const [owner, member] = [await createMember(), await createMember()];
  const { insertedId: clubId } = await call<{ insertedId: string }>(
    'POST',
    `${SITE}/api/clubs`,
    owner.idToken,
    { name: 'Riverside Sketchers' },
  );
  const group = await createGroup(owner, { clubId });
  const page = await open(`/sign-in?from=/c/${clubId}`);
  await expect(page.getByRole('region', { name: 'Riverside Sketchers' })).toContainText('1 member');
  await expectAccessible(page);

  const poster = page.getByRole('region', { name: group.name });
  await page.goto(`/sign-in?from=${group.path}`);
  await expect(poster).toContainText(/Jun 15.* at 6:30.*Riverside Park/);
  await expectAccessible(page);
  await link(page, 'Sign Up now').click();
  await expect(heading(page, 'Sign Up')).toBeVisible();
  await expect(poster).toBeVisible();
  await expectAccessible(page, [PHONE]);
  await link(main(page), 'Sign In').click();
  await link(page, 'Forgot password').click();
  await expect(heading(page, 'Forgot Password')).toBeVisible();
  await expect(poster).toBeVisible();

  // Opened afresh, as from the mail.
  await field(page, 'Email').fill(member.email);
  await button(page, 'Send Reset Link').click();
  await page.goto(String(await link(page, 'Open the reset link').getAttribute('href')));
  await expect(poster).toBeVisible();
  await fill(page, { 'New Password': 'Changed-43', 'Confirm Password': 'Changed-43' });
  await button(page, 'Save Password').click();
  await expect(heading(page, 'Sign In')).toBeVisible();
  await signIn(page, member.email, 'Changed-43');
  await expect(page).toHaveURL(group.path);
  await expect(button(page, 'Book Now')).toBeEnabled();

  await updateGroup(group, { visibility: 'members' });
  const stranger = await open(`/sign-in?from=${group.path}`);
  await expect(main(stranger)).toContainText('Your groups and bookings are waiting.');
  await expect(main(stranger)).not.toContainText(group.name);

  await stranger.goto('/sign-in?from=//example.org/away');
  await signIn(stranger, member.email, 'Changed-43');
  await expect(stranger).toHaveURL('/');
});

test('a site without mail offers no link', async ({ open }) => {
  const page = await open('/sign-in', {
    prepare: (fresh) => answerNext(fresh, '**/api/features', 200, { mail: false }),
  });
  await expect(button(page, 'Sign In with Google')).toBeVisible();
  await expect(page.getByText('E-mail me a link')).toHaveCount(0);
});

test('a failed sign-in shows the code and keeps what was typed', async ({
  open,
  expectedErrors,
}) => {
  expectedErrors.push(refusedWith(400));
  const member = await createMember();
  const page = await open('/sign-in');

  await signIn(page, member.email, 'Not-it-42');
  await expect(toast(page, 'Login Failed')).toBeVisible();
  await expect(page.getByText('auth/invalid-credential')).toBeVisible();
  await expect(field(page, 'Password')).toHaveAttribute('type', 'password');
  await button(page, 'Show password').click();
  await expect(field(page, 'Password')).toHaveAttribute('type', 'text');
  await expect(field(page, 'Password')).toHaveValue('Not-it-42');
  await expectStillDuringSubmit(page, 'Sign In', '**/accounts:signInWithPassword*');

  await signIn(page, member.email);
  await expect(page).toHaveURL('/');
});

test('someone who is signed in is welcomed back instead', async ({ open }) => {
  const page = await open('/sign-in', { as: await createMember() });
  await expect(heading(page, 'Welcome Back')).toBeVisible();
  await expect(page).toHaveTitle('Pastime | Signed In');
  await page.goto('/sign-up');
  await expect(main(page)).toContainText('log out first');
  await button(main(page), 'Sign Out').click();
  await expect(field(page, 'Confirm Password')).toBeVisible();
});

test('a forgotten password is reset, and the new one signs in', async ({
  open,
  expectedErrors,
}) => {
  const member = await createMember();
  const page = await open('/dashboard/profile');
  await field(page, 'Email').fill(member.email);
  await link(page, 'Forgot password').click();
  await expect(page).toHaveTitle('Pastime | Forgot Password');
  await expect(field(page, 'Email')).toHaveValue(member.email);
  await button(page, 'Send Reset Link').click();

  // A link that could not be checked is not called a bad one.
  expectedErrors.push(NO_ANSWER);
  await dropNext(page, '**/accounts:resetPassword*');
  await link(page, 'Open the reset link').click();
  await expect(heading(page, 'This link could not be checked')).toBeVisible();
  await button(page, 'Try again').click();

  await fill(page, { 'New Password': 'Changed-43', 'Confirm Password': 'Changed-43' });
  const resetLink = page.url();
  await button(page, 'Save Password').click();
  await expect(field(page, 'Email')).toHaveValue(member.email);
  await signIn(page, member.email, 'Changed-43');
  await expect(page).toHaveURL('/dashboard/profile');

  expectedErrors.push(refusedWith(400));
  await page.goto(resetLink);
  await expect(main(page)).toContainText('has expired or has already been used');
  await link(page, 'Ask for a new link').click();
  const stranger = newEmail();
  await field(page, 'Email').fill(stranger);
  await button(page, 'Send Reset Link').click();
  await expect(main(page)).toContainText(`If ${stranger} has an account`);
});

test('a disabled account is signed out, and cannot sign in again', async ({
  open,
  expectedErrors,
}) => {
  expectedErrors.push(refusedWith(403), refusedWith(400));
  const group = await createGroup(await createMember());
  const member = await createMember();
  const page = await open(group.path, { as: member });
  await expect(button(page, 'Book Now')).toBeEnabled();

  await changeAccount(member, { disableUser: true });
  await button(page, 'Book Now').click();
  await expect(toast(page, 'This account has been disabled.')).toBeVisible();
  await link(page, 'Sign In to Book').click();
  await expect(heading(page, 'Sign In')).toBeVisible();
  await signIn(page, member.email);
  await expect(page.getByText('auth/user-disabled')).toBeVisible();
});

test('a session that was revoked is signed out', async ({ open, expectedErrors }) => {
  expectedErrors.push(refusedWith(401));
  const group = await createGroup(await createMember());
  const member = await createMember();
  const page = await open(group.path, { as: member });
  await expect(button(page, 'Book Now')).toBeEnabled();

  await changeAccount(member, { validSince: String(Math.ceil(Date.now() / 1000) + 60) });
  await button(page, 'Book Now').click();
  await expect(toast(page, 'Booking failed')).toBeVisible();
  await expect(link(page, 'Sign In to Book')).toBeVisible();
});
