import { expectAccessible } from './support/accessibility';
import { ADMIN, call, DATABASE, FIRESTORE } from './support/backend';
import { announce } from './support/commands';
import { dropNext } from './support/faults';
import { book, createGroup, updateGroup } from './support/groups';
import { createVerifiedMember, linkIn, mailTo } from './support/inbox';
import { trackListeners } from './support/listeners';
import { createMember } from './support/members';
import { managePath, openTab } from './support/organiser';
import { button, field, heading, link, main } from './support/screen';
import { moment, store, text, type Fields } from './support/stored';
import { expect, NO_ANSWER, PHONE, test } from './support/test';

test('the bell counts what is new, lists it, and leads to the group', async ({ open }) => {
  const group = await createGroup(await createMember());
  const member = await createMember();
  let listeners = (): string[] => [];
  const page = await open('/dashboard', {
    as: member,
    prepare: (blank) => (listeners = trackListeners(blank)),
  });
  const list = page.getByRole('dialog', { name: 'Notices' });
  await button(page, 'Notices').click();
  await expect(heading(list, 'All quiet')).toBeVisible();
  await button(list, 'Close notices').click();

  await book(member, group);
  await expect(button(page, 'Notices, 1 unread')).toBeVisible();
  await updateGroup(group, { location: '<b>Town</b> Hall' });
  await expect(button(page, 'Notices, 2 unread')).toBeVisible();
  expect(listeners().filter((each) => each.includes('notices'))).toHaveLength(1);

  await button(page, 'Notices, 2 unread').click();
  await expect(list.getByRole('listitem')).toHaveText([
    /Changed.*New place: <b>Town<\/b> Hall\. It was: Riverside Park\.You have a place\.New/,
    /You are booked/,
  ]);
  await expectAccessible(page, [PHONE]);
  await link(list, `Changed: ${group.name}`).click();
  await expect(heading(page, group.name)).toBeVisible();
  await expect(button(page, 'Notices')).toBeVisible();

  const announcements = page
    .getByRole('list', { name: 'From the organiser' })
    .getByRole('listitem');
  for (const number of [1, 2, 3, 4]) await announce(group, `Note ${number}`);
  await expect(announcements).toContainText(['Note 4', 'Note 3', 'Note 2']);
  await button(page, 'Show earlier').click();
  await expect(announcements).toHaveCount(4);
});

test('the bell folds a notice about 52 dates, and marks all read', async ({ open }) => {
  const group = await createGroup(await createMember());
  const member = await createMember();
  await book(member, group);
  const page = await open('/dashboard', { as: member });
  await expect(button(page, 'Notices, 1 unread')).toBeVisible();

  const notices = `users/${member.uid}/notices`;
  const { documents } = await call<{ documents: { fields: Fields }[] }>(
    'GET',
    `${FIRESTORE}/${DATABASE}/${notices}`,
    ADMIN,
  );
  const booked = documents[0]?.fields;
  const news = {
    mapValue: {
      fields: {
        kind: text('called-off'),
        reason: text('\u202eRain'),
        andLater: { booleanValue: true },
      },
    },
  };
  const values = Array.from({ length: 51 }, () => ({ mapValue: { fields: { ...booked, news } } }));
  const older = Array.from({ length: 230 }, (_, index) => [
    `${notices}/old-${index}`,
    { ...booked, createdAt: moment(index) },
  ]);
  await store({
    ...Object.fromEntries(older),
    [`${notices}/series`]: {
      ...booked,
      news,
      createdAt: moment(Date.now()),
      others: { arrayValue: { values } },
    },
  });

  await button(page, 'Notices, 5+ unread').click();
  const list = page.getByRole('dialog', { name: 'Notices' });
  const series = list.getByRole('listitem').first();
  await expect(series).toContainText(/Reason: Rain.*The same goes for:/);
  await expect(series.getByRole('listitem')).toHaveCount(3);
  await expectAccessible(page, [PHONE]);
  await button(list, 'Show 48 more dates').click();
  await expect(series.getByRole('listitem')).toHaveCount(51);

  await button(list, 'Mark all read').click();
  await expect(list.getByText('New', { exact: true })).toHaveCount(0);
  await button(list, 'Close notices').click();
  await expect(button(page, 'Notices')).toBeVisible();
});

test('mail is chosen in the profile, and stopped from a mail without signing in', async ({
  open,
  expectedErrors,
}) => {
  expectedErrors.push(NO_ANSWER);
  const member = await createVerifiedMember();
  await book(member, await createGroup(await createMember()));
  const profile = await open('/dashboard/profile', {
    as: member,
    // A lost answer is not taken for a site without mail.
    prepare: (blank) => dropNext(blank, '**/api/features'),
  });
  const wanted = profile.getByRole('switch', { checked: true });
  await expect(wanted).toHaveCount(7);
  await profile.getByRole('switch', { name: /^Reminders.*Still coming/ }).click();
  await expect(wanted).toHaveCount(6);

  const page = await open(linkIn(await mailTo(member, 'You are booked'), '/unsubscribe/'));
  await expect(heading(page, 'Stop all mail?')).toBeVisible();
  await expectAccessible(page, [PHONE]);
  await profile.reload();
  await expect(wanted).toHaveCount(6);

  await button(page, 'Unsubscribe').click();
  await expect(heading(page, 'You are unsubscribed')).toBeVisible();
  await expect(wanted).toHaveCount(0);
});

test('a site without mail offers nothing that needs it', async ({ open }) => {
  const group = await createGroup(await createMember());
  const page = await open(managePath(group), {
    as: group.owner,
    prepare: (blank) =>
      blank.route('**/api/features', (route) => route.fulfill({ json: { mail: false } })),
  });
  /** Resolves once the page that this opens has been told. */
  const openAndHear = async (name: string): Promise<void> => {
    const told = page.waitForResponse('**/api/features');
    await link(page, name).click();
    await (await told).finished();
  };

  await openTab(page, 'Announcements');
  await expect(field(page, 'Announcement')).toHaveAccessibleDescription(/get it under the bell/);
  await openAndHear('Create Group');
  await page.getByRole('button', { name: /^More options/ }).click();
  await expect(field(page, 'Minimum to go ahead')).toBeVisible();
  await expect(main(page)).not.toContainText('Still coming?');
  await openAndHear('Profile');
  await button(page, 'Show my feed address').click();
  await expect(field(page, 'Feed address')).toBeVisible();
  await expect(heading(page, 'Mail')).toBeHidden();
});
