import { expectAccessible } from './support/accessibility';
import { call, SITE, uniqueWord } from './support/backend';
import { joinLine } from './support/commands';
import { lapseMailHolds } from './support/deadlines';
import { createGroup } from './support/groups';
import { linkIn, mailTo } from './support/inbox';
import { createMember, type Member } from './support/members';
import { bookingPanel, button, field, fill, heading, link, main, toast } from './support/screen';
import { expect, PHONE, refusedWith, test } from './support/test';

const newcomer = () => ({ email: `${uniqueWord()}@example.org` }) as Member;

test('a newcomer books without scripts, and finishes in another browser from the mail', async ({
  open,
}) => {
  const group = await createGroup(await createMember(), { maxMembers: 8, maxGuests: 1 });
  const jo = newcomer();
  const watcher = await open(group.path);
  await expect(bookingPanel(watcher)).toContainText('8 places left');

  const page = await open(group.path, { javaScriptEnabled: false, viewport: PHONE });
  await expect(link(page, 'Sign In to Book')).toHaveAttribute(
    'href',
    `/sign-in?from=${encodeURIComponent(group.path)}`,
  );
  await fill(page, { Name: '王小明', Email: newcomer().email });
  await page.getByRole('combobox', { name: 'Who is coming' }).selectOption('1');
  await button(page, "I'm in").click();
  await expect(main(page)).toContainText(/Your 2 places are held until \d+:\d\d [AP]M \(UTC\)/);
  await expect(heading(page, 'Look in your mail')).toBeInViewport();
  await expect(bookingPanel(watcher)).toContainText('6 places left');

  await field(page, 'Email').fill(jo.email);
  await button(page, 'Send again').click();
  await expect(main(page)).toContainText(`on its way to ${jo.email}. Your 2 places are held`);
  await expect(bookingPanel(page)).toContainText('6 places left');

  const laptop = await open(linkIn(await mailTo(jo, 'Confirm your booking'), '/finish/'));
  await expect(main(laptop)).toContainText('王小明');
  await button(laptop, 'Confirm Booking').click();
  await expect(toast(laptop, 'Booked Successfully')).toBeVisible();
  await expect(laptop).toHaveURL(group.path);
  await expect(main(laptop)).toContainText(/You.re in/);

  // With the hold gone, it is the booking that keeps the count.
  const list = await call('GET', `${SITE}/api/groups/${group.id}/attendees`, group.owner.idToken);
  expect(list).toMatchObject([{ userName: '王小明', guests: 1 }]);
  await expect(bookingPanel(watcher)).toContainText('6 places left');
});

test('what was typed outlives the app taking over, and an unused hold passes to the waitlist', async ({
  open,
}) => {
  const group = await createGroup(await createMember(), { maxMembers: 2, maxGuests: 1 });
  const [jo, waiting] = [newcomer(), await createMember()];
  let letScriptsLoad = () => {};
  const allowed = new Promise<void>((resolve) => (letScriptsLoad = resolve));
  const page = await open('/robots.txt', {
    viewport: PHONE,
    prepare: (blank) =>
      blank.route('**/assets/*.js', (route) => allowed.then(() => route.continue())),
  });
  await page.goto(group.path, { waitUntil: 'commit' });
  await fill(page, { Name: 'Jo', Email: jo.email });
  await page.getByRole('combobox', { name: 'Who is coming' }).selectOption('1');
  await field(page, 'Email').focus();
  letScriptsLoad();
  await expect(link(page, 'Sign In to Book')).toHaveAttribute('href', '/sign-in');
  await expect(field(page, 'Email')).toBeFocused();
  await expect(field(page, 'Name')).toHaveValue('Jo');
  await expectAccessible(page, [PHONE]);

  await field(page, 'Email').press('Enter');
  await expect(main(page)).toContainText(`on its way to ${jo.email}. Your 2 places are held`);
  await expect(page).toHaveURL(group.path);
  await expectAccessible(page, [PHONE]);
  await page.reload();
  await expect(main(page)).toContainText(`on its way to ${jo.email}. Your 2 places are held`);
  await link(page, 'Start again for someone else').click();
  await expect(field(page, 'Email')).toHaveValue('');
  await expect(button(page, 'Join Waitlist')).toBeVisible();

  await joinLine(waiting, group);
  const theirs = await open(group.path, { as: waiting });
  await expect(main(theirs)).toContainText('You are first in line.');
  await expect(field(theirs, 'Email')).toHaveCount(0);
  await lapseMailHolds(group);
  await expect(main(theirs)).toContainText('Already Booked');
  await expect(bookingPanel(page)).toContainText('1 place left');
});

test('an invitation to a club is accepted by mail, and a refusal keeps what was typed', async ({
  open,
  expectedErrors,
}) => {
  expectedErrors.push(refusedWith(400));
  const { idToken } = await createMember();
  const club = { name: `Chess ${uniqueWord()}` };
  const made = await call<{ insertedId: string }>('POST', `${SITE}/api/clubs`, idToken, club);
  const jo = newcomer();
  const path = `/c/${made.insertedId}`;
  const links = `${SITE}/api/clubs/${made.insertedId}/invitation-links`;
  const { invitation } = await call<{ invitation: string }>('POST', links, idToken, {
    role: 'door',
  });
  const page = await open(`${path}?invitation=${invitation}`);
  await fill(page, { Name: ' ', Email: jo.email });
  await button(page, "I'm in").click();
  await expect(field(page, 'Name')).toHaveAccessibleDescription('Name is required.');
  await field(page, 'Name').fill('Jo');
  await button(page, "I'm in").click();
  await expect(main(page)).toContainText('Use it to accept the invitation.');

  await page.goto(linkIn(await mailTo(jo, 'Confirm joining'), '/finish/'));
  await button(page, 'Accept Invitation').click();
  await expect(toast(page, `Welcome to ${club.name}!`)).toBeVisible();
  await expect(page).toHaveURL(path);
  await expect(main(page)).toContainText('2 members');
});
