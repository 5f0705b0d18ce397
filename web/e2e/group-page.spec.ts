import { expectAccessible } from './support/accessibility';
import { answerNext, hold, recordWrites } from './support/faults';
import {
  book,
  createGroup,
  deleteGroup,
  moveIntoPast,
  ONLINE,
  updateGroup,
  YEAR,
} from './support/groups';
import { trackListeners } from './support/listeners';
import { changeAccount, createMember } from './support/members';
import { bookingPanel, button, heading, link, main, toast } from './support/screen';
import { store, text } from './support/stored';
import { expect, PHONE, refusedWith, test } from './support/test';

test('a visitor sees the facts, follows an edit, and is told of a deletion', async ({ open }) => {
  const group = await createGroup(await createMember('Olga Ivanova'));
  const page = await open(group.path);
  await expect(page).toHaveTitle(`Pastime | ${group.name}`);
  for (const fact of [
    'Upcoming',
    'Olga Ivanova',
    'Drawing & Painting',
    'Riverside Park',
    `Jun 15, ${YEAR}`,
    '6:30 PM',
    'Bring a pencil',
  ]) {
    await expect(main(page)).toContainText(fact);
  }
  await expect(main(page)).not.toContainText('Your Group');

  await updateGroup(group, { location: 'Town Hall' });
  await expect(main(page)).toContainText('Town Hall');
  await deleteGroup(group);
  await expect(heading(page, 'Group not found')).toBeVisible();
  await expect(main(page)).toContainText('The organiser has just deleted this group.');
});

test('a group that is missing or cannot be loaded says which', async ({ open, expectedErrors }) => {
  expectedErrors.push(/status of 404.*all-group\//);
  // Unlisted, so that no other test's list meets it while it is malformed.
  const group = await createGroup(await createMember(), { visibility: 'link' });
  const page = await open(group.path);
  await store({ [`groups/${group.id}`]: { description: { nullValue: null } } });
  await expect(heading(page, 'Error fetching group data')).toBeVisible();
  await store({ [`groups/${group.id}`]: { description: text('Mended.') } });
  await button(page, 'Try again').click();
  await expect(main(page)).toContainText('Mended.');
  await page.goto('/all-group/missing');
  await expect(heading(page, 'Group not found')).toBeVisible();
  await page.goto('/all-group/__not%2Fan_id__');
  await expect(heading(page, 'Group not found')).toBeVisible();
});

test('the meeting link comes with a place and goes with it', async ({ open }) => {
  const group = await createGroup(await createMember(), { ...ONLINE, arrivalNote: 'Code 4711' });
  let listeners = (): string[] => [];
  const page = await open(group.path, {
    as: await createMember(),
    prepare: (blank) => (listeners = trackListeners(blank)),
  });
  const expectLocked = async (): Promise<void> => {
    await expect(main(page)).toContainText('Book to Get Meet Link');
    expect(await page.content()).not.toMatch(/secret-room|4711/);
    await expect.poll(() => listeners().join()).not.toContain('private/access');
  };

  await expectLocked();
  await button(page, 'Book Now').click();
  await expect(link(page, 'Join at 6:30 PM')).toHaveAttribute('href', ONLINE.meetLink);
  await expect(main(page)).toContainText('Code 4711');
  await button(page, 'Cancel Booking').click();
  await button(page, 'Yes, cancel it!').click();
  await expectLocked();
  await button(page, 'Book Now').click();
  await expect(link(page, 'Join at 6:30 PM')).toBeVisible();
});

test('a double click, a busy server and a second tab make one booking', async ({
  open,
  expectedErrors,
}) => {
  expectedErrors.push(refusedWith(503));
  const group = await createGroup(await createMember());
  const member = await createMember();
  const page = await open(group.path, { as: member });
  const writes = recordWrites(page);
  const release = await hold(page, '**/api/bookings');
  await answerNext(page, '**/api/bookings', 503, { error: 'Busy.', code: 'busy' });

  await button(page, 'Book Now').dblclick();
  await book(member, group);
  release();
  await expect(toast(page, 'Booked Successfully')).toBeVisible();
  await expect(main(page)).toContainText(/1 booked so far.*You’re in/);
  expect(writes).toHaveLength(2);
});

test('a booking that arrives after the start is refused with the reason', async ({
  open,
  expectedErrors,
}) => {
  expectedErrors.push(refusedWith(409));
  const group = await createGroup(await createMember(), ONLINE);
  const page = await open(group.path, { as: await createMember() });
  const release = await hold(page, '**/api/bookings');
  await button(page, 'Book Now').click();
  await moveIntoPast(group);
  const reply = page.waitForResponse('**/api/bookings');
  release();

  const { code, error } = await (await reply).json();
  expect(code).toBe('group-over');
  await expect(toast(page, error)).toBeVisible();
  await expect(button(page, 'Event Is Over')).toBeDisabled();
  await expect(main(page)).toContainText('Already Done');
  await expect(main(page)).toContainText('Meeting Has Been Completed');
});

test('a group for verified members says so, and is booked once the address is', async ({
  open,
}) => {
  const group = await createGroup(await createMember(), { verifiedOnly: true });
  const member = await createMember();
  const page = await open(group.path, { as: member, viewport: PHONE });
  await expect(bookingPanel(page)).toContainText('Only members with a verified e-mail address');
  await expect(button(page, 'Book Now')).toBeHidden();
  await button(page, 'Verify to Book').click();
  await button(page, 'Resend verification mail').click();
  await expect(toast(page, 'Verification mail sent')).toBeVisible();
  await expectAccessible(page, [PHONE]);

  // The link is opened elsewhere, and the member comes back.
  await changeAccount(member, { emailVerified: true });
  await page.evaluate(() => window.dispatchEvent(new Event('focus')));
  await button(page, 'Book Now').click();
  await expect(toast(page, 'Booked Successfully')).toBeVisible();
});
