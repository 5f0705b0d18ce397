import { expectAccessible } from './support/accessibility';
import { recordWrites } from './support/faults';
import { createGroup, ONLINE, YEAR } from './support/groups';
import { createMember } from './support/members';
import { createSeries, openTab, section, startAgo } from './support/organiser';
import { button, field, fill, link, main, row, toast } from './support/screen';
import { expect, PHONE, test } from './support/test';

const LATER = { name: 'This and all later ones' };
const LONG_NAME = 'Intergenerational Wednesday Watercolour and Printmaking Circle';

test('a series is edited, carried on, called off and deleted from one date on', async ({
  open,
}) => {
  const owner = await createMember();
  const older = await createGroup(owner);
  await createSeries(owner, { groupName: 'Go club', maxGuests: 2, minMembers: 3 }, 5);
  const page = await open('/dashboard/my-groups', { as: owner });
  const meetings = row(page, 'Go club');
  const dialog = page.getByRole('dialog');
  await expect(meetings).toHaveText([/Jun 1,/, /Jun 8,/, /Jun 15,.*2 more dates/]);
  await expect(row(page, older.name)).toBeVisible();

  await link(meetings.nth(1), 'Edit').click();
  const writes = recordWrites(page);
  await expect(field(page, 'Minimum number booked')).toBeVisible();
  await expect(field(page, 'Repeat')).toBeHidden();
  await field(page, 'Start Date').fill(`${YEAR}-06-09`);
  await page.getByRole('radio', LATER).check();
  await button(page, 'Update Group').click();
  await button(page, '2 more dates').click();
  await expect(meetings).toHaveText([/Jun 1,/, /Jun 9,/, /Jun 16,/, /Jun 23,/, /Jun 30,/]);
  expect(writes.map((write) => write.postDataJSON())).toEqual([{ startDate: `${YEAR}-06-09` }]);

  await link(meetings.nth(2), 'Manage').click();
  await openTab(page, 'Meeting');
  await expect(field(page, 'Lasting address')).toHaveValue(/\/series\/\w+$/);
  await expectAccessible(page, [PHONE]);
  await button(page, 'Add dates').click();
  await field(dialog, 'Number of Meetings').fill('2');
  await expect(dialog.getByRole('listitem')).toHaveText([/Jul 7,/, /Jul 14,/]);
  await expectAccessible(page, [PHONE]);
  await button(dialog, 'Add dates').click();
  await expect(section(page, 'Series').getByRole('link')).toHaveCount(7);

  await button(page, 'Call off').click();
  await field(dialog, 'Reason').fill('The hall is closing.');
  await dialog.getByRole('radio', LATER).check();
  await expectAccessible(page, [PHONE]);
  await button(dialog, 'Yes, call it off').click();
  await expect(toast(page, '5 meetings called off')).toBeVisible();
  await expect(main(page)).toContainText('Called off: The hall is closing.');

  await link(page, 'My Groups').click();
  await expect(meetings).toHaveText([/Upcoming/, /Upcoming/, /Called off/]);
  await button(meetings.nth(1), 'Delete').click();
  await dialog.getByRole('radio', LATER).check();
  await expectAccessible(page, [PHONE]);
  await button(dialog, 'Yes, delete it!').click();
  await expect(meetings).toHaveText([/Jun 1,/]);
});

test('long series bury nothing in My Groups', async ({ open }) => {
  const owner = await createMember();
  const oldest = await createGroup(owner);
  await startAgo(oldest.id, 10);
  await createSeries(owner, { groupName: 'Chess club' }, 52);
  await createSeries(owner, { groupName: LONG_NAME }, 4);
  const page = await open('/dashboard/my-groups', {
    as: owner,
    viewport: { width: 1280, height: 800 },
  });
  await expect(page.getByRole('row')).toHaveCount(1 + 3 + 3 + 1);
  await expect(row(page, oldest.name)).toContainText('Happening now');
  await expect(button(page, 'Show more')).toBeHidden();
  await expect(page.getByRole('columnheader', { name: 'Actions' })).toBeInViewport({ ratio: 1 });
  const name = await page
    .getByRole('paragraph')
    .filter({ hasText: LONG_NAME })
    .first()
    .evaluate((element) => ({
      cut: element.scrollHeight > element.clientHeight,
      width: element.clientWidth,
    }));
  expect(name.cut).toBe(false);
  expect(name.width).toBeGreaterThan(170);

  await button(page, '49 more dates').click();
  await createGroup(owner);
  await expect(page.getByRole('row')).toHaveCount(1 + 1 + 3 + 15 + 1);
});

test('a duplicate shows all that it keeps, and refuses a deadline that is past', async ({
  open,
}) => {
  const group = await createGroup(await createMember(), {
    ...ONLINE,
    maxGuests: 1,
    minMembers: 2,
    decideHoursBefore: 72,
  });
  const noted = await createGroup(group.owner, { arrivalNote: 'Door code 4711' });
  const page = await open('/dashboard/my-groups', { as: group.owner });
  await link(row(page, noted.name), 'Duplicate').click();
  await expect(field(page, 'Arrival Note')).toHaveValue('Door code 4711');
  await expect(field(page, 'Arrival Note')).toBeVisible();
  await page.goBack();

  await link(row(page, group.name), 'Duplicate').click();
  await expect(field(page, 'Google Meet Link')).toHaveValue(ONLINE.meetLink);
  await expect(field(page, 'Guests per Member')).toHaveValue('1');
  await expect(field(page, 'Start Date')).toBeEmpty();

  const inTwoDays = new Date(Date.now() + 2 * 86_400_000).toISOString().slice(0, 10);
  await fill(page, { 'Start Date': inTwoDays });
  await button(page, 'Create Group').click();
  await expect(field(page, 'Hours before to decide')).toHaveAccessibleDescription(
    /72 hours before the start, is already past/,
  );
  await field(page, 'Hours before to decide').fill('2');
  await field(page, 'Ask “Still coming?”').check();
  await field(page, 'Hours before to ask').fill('240');
  await expect(field(page, 'Hours before to ask')).toHaveAccessibleDescription(/nobody is asked/);
  await button(page, 'Create Group').click();
  await expect(row(page, group.name)).toHaveCount(2);
});
