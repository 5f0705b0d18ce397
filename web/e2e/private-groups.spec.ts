import { text } from 'node:stream/consumers';
import { expectAccessible } from './support/accessibility';
import { call, SITE, uniqueWord } from './support/backend';
import { dropNext, loseNextReply } from './support/faults';
import { createGroup, readGroup } from './support/groups';
import { createMember, type Member } from './support/members';
import { createSeries, managePath, openTab, section, tick } from './support/organiser';
import {
  bookingPanel,
  button,
  field,
  heading,
  link,
  main,
  signIn,
  ticket,
  toast,
} from './support/screen';
import { expect, NO_ANSWER, PHONE, test } from './support/test';

const as = <Reply>(member: Member, method: string, path: string, body?: object) =>
  call<Reply>(method, `${SITE}/api${path}`, member.idToken, body);

test('a series gets a co-organiser, whose screens follow their role', async ({
  open,
  expectedErrors,
}) => {
  const [owner, helper] = await Promise.all([createMember(), createMember('Noor Haddad')]);
  const name = `Go club ${uniqueWord()}`;
  const meeting = await createSeries(owner, { groupName: name }, 2);
  const page = await open(managePath(meeting(0)), { as: owner, viewport: PHONE });
  const dialog = page.getByRole('dialog');

  await openTab(page, 'Meeting');
  await button(page, 'Keep going').click();
  await field(dialog, 'Dates Ahead').fill('2');
  await button(dialog, 'Save').click();
  await expect(section(page, 'Series')).toContainText('always 2 dates ahead');

  await button(page, 'Add a co-organiser').click();
  await expect(field(dialog, 'Club Name')).toHaveValue(name);
  await expectAccessible(page, [PHONE]);
  expectedErrors.push(NO_ANSWER);
  await loseNextReply(page, '**/api/clubs');
  await dropNext(page, '**/api/groups/*');
  for (const failing of ['**/api/clubs', '**/api/groups/*']) {
    const sent = page.waitForRequest(failing);
    await button(dialog, 'Get the link').click();
    await sent;
    await expect(dialog.getByRole('alert')).toBeVisible();
  }
  await button(dialog, 'Get the link').click();
  const url = new URL(await field(page, 'Link for your co-organiser').inputValue());
  await expect(dialog).toBeHidden();
  await expectAccessible(page, [PHONE]);
  const { clubId } = await readGroup(meeting(1));
  expect(await as(owner, 'GET', '/myClubs')).toMatchObject([{ _id: clubId }]);

  const members = `/clubs/${String(clubId)}/members`;
  await as(helper, 'POST', members, { invitation: url.searchParams.get('invitation') });
  const theirs = await open('/dashboard/my-groups', { as: helper, viewport: PHONE });
  await expect(heading(theirs, name)).toBeVisible();
  await link(theirs, 'Details').first().click();
  await button(theirs, 'Book Now').click();
  // Were it still on its way when the role goes, it would rightly be refused.
  const whoGetsMail = theirs.waitForResponse('**/attendees?userIds=*');
  await link(theirs, 'Manage').click();
  await expect(button(theirs, 'Download CSV')).toBeVisible();
  await whoGetsMail;

  await as(owner, 'PATCH', `${members}/${helper.uid}`, { role: 'door' });
  await expect(button(theirs, 'Download CSV')).toBeHidden();
  await expect(tick(theirs, 'Noor Haddad')).toBeVisible();
  await expect(main(theirs).getByRole('button')).toHaveCount(0);

  await as(owner, 'PATCH', `${members}/${helper.uid}`, { role: 'member' });
  await expect(main(theirs)).toContainText('Your role in the club has changed');
});

test('a group made members-only closes to a visitor, and opens to a member', async ({ open }) => {
  const [owner, guest] = await Promise.all([createMember(), createMember('Tomas Berg')]);
  const name = `House games at the old mill ${uniqueWord()}`;
  const { insertedId: clubId } = await as<{ insertedId: string }>(owner, 'POST', '/clubs', {
    name,
  });
  const group = await createGroup(owner, { clubId });
  const page = await open(group.path, { viewport: PHONE });
  await expect(link(page, name)).toHaveAttribute('href', `/c/${clubId}`);
  // Text that is clipped away cannot be hit either.
  const linesShown = await link(page, name).evaluate((element) =>
    Array.from(
      element.getClientRects(),
      ({ x, y, width, height }) =>
        document.elementFromPoint(x + width / 2, y + height / 2) === element,
    ),
  );
  expect(linesShown).toEqual([true, true]);

  const editor = await open(`/update-group/${group.id}`, { as: owner, viewport: PHONE });
  await editor.getByRole('button', { name: 'More options' }).click();
  const visibility = field(editor, 'Who Can See It');
  await visibility.selectOption('Anyone with the link');
  await expect(visibility).toHaveAccessibleDescription(/Every member.+Anyone can join/);
  await visibility.selectOption('Members of the club');
  await button(editor, 'Update Group').click();
  await expect(main(editor)).toContainText('Members only');

  await expect(heading(page, 'This is not open to visitors')).toBeVisible();
  await page.reload();
  await expectAccessible(page, [PHONE]);
  expect(await page.content()).not.toContain(group.name);
  await link(main(page), 'Sign In').click();
  await signIn(page, guest.email);
  await expect(heading(page, 'This is not open to you')).toBeVisible();

  await as(guest, 'POST', `/clubs/${clubId}/members`);
  await button(page, 'Book Now').click();
  await button(ticket(page), 'Add to calendar').click();
  const download = page.waitForEvent('download');
  await page.getByRole('menuitem', { name: '.ics' }).click();
  expect(await text(await (await download).createReadStream())).toContain(group.name);

  // Their booking keeps the page open.
  await as(guest, 'DELETE', `/clubs/${clubId}/members/${guest.uid}`);
  await expect(main(page)).toContainText(`Join ${name}`);
  await expect(ticket(page)).toContainText(/Already Booked.*Invite a club member/);
  await expectAccessible(page, [PHONE]);

  await editor.goto(managePath(group));
  await button(editor, 'Remove Tomas Berg').click();
  await editor.getByRole('checkbox', { name: 'Ban them from the club too' }).check();
  await button(editor.getByRole('dialog'), 'Remove').click();
  await expect(toast(editor, 'Tomas Berg was banned from the club')).toBeVisible();
  await expect(heading(page, 'This is not open to you')).toBeVisible();

  await page.goto((await createGroup(owner, { clubId })).path);
  await expect(bookingPanel(page)).toContainText('have banned you');

  // Nothing of the ban outlasts it.
  await as(owner, 'DELETE', `/clubs/${clubId}/members/${guest.uid}`);
  await as(guest, 'POST', `/clubs/${clubId}/members`);
  await page.goto(group.path);
  await expect(button(page, 'Book Now')).toBeEnabled();

  await editor.goto(managePath(await createGroup(owner, { visibility: 'link' })));
  await openTab(editor, 'Meeting');
  await button(editor, 'Add a co-organiser').click();
  await field(editor.getByRole('dialog'), 'Club').selectOption(name);
  await expect(editor.getByRole('dialog').getByRole('alert')).toHaveText(
    /Every member.+Anyone can join.+cannot be undone/,
  );
});
