import { expectAccessible } from './support/accessibility';
import { dropNext } from './support/faults';
import { continueWithGoogle, standInForGoogle } from './support/google';
import { expectStillDuringSubmit } from './support/forms';
import { createGroup } from './support/groups';
import { createMember, newEmail } from './support/members';
import { button, field, fill, heading, link, main, signUp, toast } from './support/screen';
import { expect, NO_ANSWER, PHONE, refusedWith, test } from './support/test';

test('the form checks each field, and the password as it is typed', async ({ open }) => {
  const page = await open('/sign-up');
  await expect(page).toHaveTitle('Pastime | Sign Up');
  const met = page.getByRole('listitem').filter({ has: page.getByLabel('Met', { exact: true }) });

  await expect(field(page, 'Password')).toHaveAttribute('passwordrules', /maxlength: 16;/);
  await field(page, 'Password').fill('a1');
  await expect(met).toHaveText(['A lower-case letter', 'A digit']);
  await field(page, 'Password').fill('Abcdef1!');
  await expect(met).toHaveCount(5);

  await fill(page, { Name: 'Anna', 'Photo URL': '', Password: 'weak', 'Confirm Password': 'x' });
  await button(page, 'Sign Up').click();
  await expect(field(page, 'Name')).toBeFocused();
  for (const [label, error] of Object.entries({
    Name: 'Name should be more than 5 characters',
    'Photo URL': 'Photo URL is required.',
    Email: 'Email is required.',
    Password: 'Password must fulfill all requirements.',
    'Confirm Password': 'Passwords do not match!',
  })) {
    await expect(field(page, label)).toHaveAccessibleDescription(error);
  }
});

test('an address that is taken is refused with the reason', async ({ open, expectedErrors }) => {
  expectedErrors.push(refusedWith(400));
  const { email } = await createMember();
  const page = await open('/sign-up');
  await signUp(page, 'Mina Again', email);
  await expect(toast(page, 'Failed to Created Account!')).toBeVisible();
  await expect(page.getByRole('alert')).toContainText('already an account');
  await expect(field(page, 'Name')).toHaveValue('Mina Again');

  await expectStillDuringSubmit(page, 'Sign Up', '**/accounts:signUp*');
});

test('an account whose profile could not be saved stays signed in', async ({
  open,
  expectedErrors,
}) => {
  expectedErrors.push(NO_ANSWER);
  const page = await open('/dashboard');
  await link(page, 'Sign Up now').click();
  await dropNext(page, '**/accounts:update*');
  await signUp(page, 'Never Saved', newEmail());
  await expect(heading(page, 'Welcome, User!')).toBeVisible();
});

test('a newcomer on a phone that blocks popups gets from a link to a place', async ({ open }) => {
  const group = await createGroup(await createMember());
  const page = await open(group.path, { viewport: PHONE, prepare: standInForGoogle });
  await page.evaluate(() => {
    window.open = () => null;
  });

  await link(page, 'Sign In to Book').click();
  await button(page, 'Sign In with Google').click();
  await expect(toast(page, 'Login Failed')).toBeVisible();
  await link(page, 'Sign up with e-mail').click();
  await button(page, 'Sign Up with Google').click();
  await expect(toast(page, 'Failed to Created Account!')).toBeVisible();

  await expect(field(page, 'Name')).toHaveAccessibleDescription(/first and last name/);
  await expect(field(page, 'Photo URL')).toHaveValue(/^http.+\/art\//);
  await signUp(page, 'Noor Haddad', newEmail());
  await expect(toast(page, 'Successfully Created Account!')).toBeVisible();
  await expect(page).toHaveURL(group.path);
  await button(page, 'Book Now').click();
  await expect(page.getByText('Already Booked')).toBeInViewport();
});

test('the Google popup signs in, and the server is told who it is', async ({ open }) => {
  const email = newEmail();
  const page = await open('/dashboard/profile', { prepare: standInForGoogle });
  const saved = page.waitForResponse('**/api/users', { timeout: 90_000 });
  await continueWithGoogle(page, 'Gita Rao', email);

  await expect(toast(page, 'Login Successful')).toBeVisible();
  await expect(heading(page, 'Gita Rao')).toBeVisible();
  await expect(main(page).getByText('Verified', { exact: true })).toBeVisible();
  expect((await saved).ok()).toBe(true);
  expect((await saved).request().postDataJSON()).toEqual({
    displayName: 'Gita Rao',
    email,
    photoURL: null,
  });
});

test('a popup that is abandoned neither blocks the form nor spoils its success', async ({
  open,
}) => {
  await createGroup(await createMember()); // So that Home has at least one to feature.
  const page = await open('/sign-up', {
    prepare: (blank) => standInForGoogle(blank).then(() => blank.clock.install()),
  });
  const popup = page.waitForEvent('popup');
  await button(page, 'Sign Up with Google').click();
  await signUp(page, 'Changed Mind', newEmail());
  await expect(toast(page, 'Successfully Created Account!')).toBeVisible();
  await expect(page).toHaveURL('/');
  // A featured group shows that Firestore has connected, which the jumps below would time out.
  await expect(page.getByRole('article').first()).toBeVisible();
  await (await popup).close();

  // Firebase reports the closed popup about ten seconds late.
  for (let seconds = 0; seconds < 12; seconds += 2) {
    await page.clock.fastForward(2_000);
    expect(await page.getByText('Failed to Created Account!').count()).toBe(0);
  }
});

test('a new address is verified by its mail, which can be sent again', async ({ open }) => {
  const page = await open('/dashboard/profile');
  await link(page, 'Sign Up now').click();
  await signUp(page, 'Vera Lindqvist', newEmail());
  await expect(page.getByText('Not verified', { exact: true })).toBeVisible();
  const mailLink = link(page, 'Open the verification link');
  const firstLink = String(await mailLink.getAttribute('href'));

  await button(page, 'Resend verification mail').click();
  await expect(toast(page, 'Verification mail sent')).toBeVisible();
  await expect(mailLink).not.toHaveAttribute('href', firstLink);
  await mailLink.click();
  await expect(heading(page, 'Your e-mail address is verified')).toBeVisible();
  await page.reload();
  await expect(heading(page, 'Your e-mail address is verified')).toBeVisible();
  await expectAccessible(page);
  await link(page, 'Go to your profile').click();
  await expect(page.getByText('Verified', { exact: true })).toBeVisible();
  await expect(button(page, 'Resend verification mail')).toBeHidden();
});
