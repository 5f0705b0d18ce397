import type { Page } from '@playwright/test';
import { expectAccessible } from './support/accessibility';
import { call, SITE } from './support/backend';
import { dropNext, loseNextReply, recordWrites } from './support/faults';
import { book, createGroup, deleteGroup, readGroup, type TestGroup } from './support/groups';
import { createVerifiedMember, linkIn, mailTo } from './support/inbox';
import { changeAccount, createMember, newEmail } from './support/members';
import { button, field, fill, heading, link, main, signIn, toast } from './support/screen';
import { moment, store } from './support/stored';
import { expect, NO_ANSWER, PHONE, refusedWith, test } from './support/test';

const SIGN_IN_MAIL = 'Your link to sign in';

async function finishPath(email: string, subject: string): Promise<string> {
  return new URL(linkIn(await mailTo({ email }, subject), '/finish/')).pathname;
}

async function askToBook({ id }: TestGroup, email = newEmail(), guests = 0): Promise<string> {
  const body = { groupId: id, name: 'Jo', email, guests };
  await call('POST', `${SITE}/api/bookings/by-mail`, null, body);
  return finishPath(email, 'Confirm your booking');
}

const press = (page: Page, name: string): Promise<void> => button(main(page), name).click();

test('an account made by link adds a password, and deletes itself by another link', async ({
  open,
  expectedErrors,
}) => {
  expectedErrors.push(refusedWith(429));
  const email = newEmail();
  const page = await open('/dashboard/profile');
  await press(page, 'E-mail me a link');
  await expect(field(page, 'Email')).toHaveAccessibleDescription(/is required/);
  await field(page, 'Email').fill(newEmail());
  await press(page, 'E-mail me a link');
  await expect(main(page)).toContainText('Look in your mail');
  for (const status of [202, 202, 429]) {
    const reply = page.waitForResponse('**/sign-in/by-mail');
    await press(page, 'Send again');
    expect((await reply).status()).toBe(status);
  }
  await expect(page.getByText('at most 3 of these mails an hour')).toBeVisible();
  await press(page, 'Correct the address');
  await expect(field(page, 'Email')).toBeFocused();
  await field(page, 'Email').fill(email);
  await press(page, 'E-mail me a link');
  await expect(main(page)).toContainText(`A link is on its way to ${email}`);
  await expectAccessible(page, [PHONE]);

  const first = await finishPath(email, SIGN_IN_MAIL);
  await page.goto(first);
  await field(page, 'Your Name').fill('王小明');
  await expectAccessible(page, [PHONE]);
  await press(page, 'Sign In');
  await expect(toast(page, 'Login Successful')).toBeVisible();
  await expect(page).toHaveURL('/dashboard/profile');
  await expect(heading(page, '王小明')).toBeVisible();

  await press(page, 'Edit profile');
  await field(page, 'Your Name').fill('Jo');
  await button(page, 'Save').click();
  await expect(heading(page, 'Jo')).toBeVisible();
  await press(page, 'Change e-mail address');
  await field(page, 'New e-mail address').fill(newEmail());
  await button(page, 'Send link').click();
  await expect(link(page, 'Open the link for the new address')).toBeVisible();
  await press(page, 'Add or change password');
  await fill(page, { 'New Password': 'Changed-43', 'Confirm Password': 'Changed-43' });
  await button(page, 'Save Password').click();
  await expect(toast(page, 'Password saved')).toBeVisible();

  // Where no link has just signed in, the password is asked for, or another link.
  const later = await open('/dashboard/profile');
  await signIn(later, email, 'Changed-43');
  await press(later, 'Delete my account');
  await expect(field(later, 'Your password')).toBeVisible();
  await button(later, 'E-mail me a link').click();
  await expect(later.getByRole('dialog')).toContainText(`Use the link that we sent to ${email}`);
  await expectAccessible(later, [PHONE]);
  await expect.poll(() => finishPath(email, SIGN_IN_MAIL)).not.toBe(first);
  const tab = await later.context().newPage();
  await tab.goto(await finishPath(email, SIGN_IN_MAIL));
  await press(tab, 'Sign In');
  await expect(tab).toHaveURL('/dashboard/profile');
  await tab.close();
  await page.close();

  await expect(field(later, 'Your password')).toBeHidden();
  await button(later, 'Yes, delete it!').click();
  await expect(toast(later, 'Your account has been deleted.')).toBeVisible();
});

test('a link books once, whichever step fails, and asks before it switches accounts', async ({
  open,
  expectedErrors,
}) => {
  expectedErrors.push(NO_ANSWER);
  const group = await createGroup(await createMember(), { maxGuests: 1 });
  const path = await askToBook(group, newEmail(), 1);
  const page = await open(path, { as: await createMember('Ada Other') });
  await expect(page.getByRole('region', { name: group.name })).toBeVisible();
  await expect(main(page)).toContainText(/Your 2 places are held until.*For Jo and 1 guest/);
  await expect(main(page)).toContainText('You are signed in as Ada Other');
  await expect(link(page, 'No, keep my account')).toHaveAttribute('href', group.path);
  await expectAccessible(page);

  for (const step of ['**/finish/*/sign-in', '**/accounts:signInWithEmailLink*']) {
    // After a failure the page reads the link again.
    const reread = page.waitForResponse(`**/api${path}`);
    await loseNextReply(page, step);
    await press(page, 'Switch and Confirm Booking');
    await reread;
    await expect(main(page)).toContainText('could not be reached');
  }
  await dropNext(page, `**/api${path}`);
  await press(page, 'Switch and Confirm Booking');
  await expect(button(page, 'Confirm Booking')).toBeEnabled();
  await loseNextReply(page, `**/api${path}`);
  const writes = recordWrites(page);
  await button(page, 'Confirm Booking').dblclick();
  await expect(page).toHaveURL(group.path);
  await expect(main(page)).toContainText('Already Booked');
  expect(writes).toHaveLength(2);
  expect(await readGroup(group)).toMatchObject({ bookedCount: 2 });

  await page.goto(path);
  await expect(heading(page, 'This link has been used')).toBeVisible();
  await expect(link(page, 'Open the group')).toHaveAttribute('href', group.path);
});

test('a link that cannot book says why, and offers the next step', async ({
  open,
  expectedErrors,
}) => {
  expectedErrors.push(refusedWith(404), refusedWith(400));
  const [owner, member] = [await createMember('Olu Owner'), await createVerifiedMember()];
  const group = await createGroup(owner, { maxMembers: 2 });
  const [held, unheld] = [await askToBook(group), await askToBook(group)];

  const page = await open(unheld);
  await expect(main(page)).toContainText('No place is held for you');
  await expect(link(page, 'Not you? Book for yourself')).toHaveAttribute('href', group.path);
  await expectAccessible(page);
  await book(member, group);
  await press(page, 'Confirm Booking');
  await expect(main(page)).toContainText('This group is full. You are signed in.');
  await expectAccessible(page, [PHONE]);
  await press(page, 'Join Waitlist');
  await expect(toast(page, 'Added to the waitlist')).toBeVisible();

  await page.goto(await askToBook(group, member.email));
  await expect(main(page)).toContainText(/For Mina Okafor.*This address has an account/);
  await expect(heading(page, 'You’re in already')).toBeVisible();
  await press(page, 'Switch and Sign In');
  await expect(toast(page, 'You had a booking already, so nothing has changed.')).toBeVisible();

  await page.goto(await askToBook(group, owner.email));
  await expect(main(page)).toContainText('removes the account’s password');
  await expectAccessible(page, [PHONE]);
  await press(page, 'Switch and Join Waitlist');
  await expect(main(page)).toContainText('You cannot book your own group.');

  await page.goto(held);
  await expect(heading(page, 'You’re almost in')).toBeVisible();
  const id = held.replace('/finish/', '').slice(0, 20);
  await store({ [`mailLinks/${id}`]: { lapseAt: moment(0) } });
  await press(page, 'Switch and Confirm Booking');
  await expect(heading(page, 'This link has expired')).toBeVisible();
  await expectAccessible(page, [PHONE]);

  await page.goto('/finish/unknown');
  await expect(main(page)).toContainText('replaced by a newer one');

  const disabled = await createVerifiedMember();
  const [barred, orphan] = [await askToBook(group, disabled.email), await askToBook(group)];
  await changeAccount(disabled, { disableUser: true });
  await page.goto(barred);
  await press(page, 'Switch and Join Waitlist');
  await expect(heading(page, 'This account is disabled')).toBeVisible();

  await call('POST', `${SITE}/api/groups/${group.id}/call-off`, owner.idToken, { reason: 'Rain' });
  await page.goto(orphan);
  await expect(heading(page, 'This group is called off')).toBeVisible();
  await deleteGroup(group);
  await page.goto(orphan);
  await expect(main(page)).toContainText('The group has been deleted');
  await press(page, 'Switch and Sign In');
  await expect(heading(page, 'You are not booked')).toBeVisible();
  await expect(link(main(page), 'See All Groups')).toBeVisible();
});

test('a member who is signed in already books by their link, without a question', async ({
  open,
}) => {
  const [member, group] = [await createVerifiedMember(), await createGroup(await createMember())];
  const page = await open(await askToBook(group, member.email), { as: member });
  await press(page, 'Confirm Booking');
  await expect(toast(page, 'Booked Successfully')).toBeVisible();
  await expect(page).toHaveURL(group.path);
  await page.goBack();
  await expect(page).toHaveURL('about:blank');
});

test('a link joins a club, and its mail can stop further links', async ({ open }) => {
  const [email, { idToken }] = [newEmail(), await createMember()];
  const club = { name: 'Sunday Sketchers' };
  const { insertedId: id } = await call<{ insertedId: string }>(
    'POST',
    `${SITE}/api/clubs`,
    idToken,
    club,
  );
  await call('POST', `${SITE}/api/clubs/${id}/members/by-mail`, null, { name: 'Jo', email });
  const mail = await mailTo({ email }, 'Confirm joining a club');

  const page = await open(linkIn(mail, '/finish/'));
  await press(page, 'Join Club');
  await expect(toast(page, 'Welcome to Sunday Sketchers!')).toBeVisible();
  await expect(page).toHaveURL(`/c/${id}`);

  const writes = recordWrites(page);
  await page.goto(linkIn(mail, '/stop-links/'));
  await expect(heading(page, 'Stop these links?')).toBeVisible();
  await expectAccessible(page, [PHONE]);
  expect(writes).toHaveLength(0);
  await press(page, 'Stop for 30 days');
  await expect(heading(page, 'No more links for 30 days')).toBeVisible();
});
