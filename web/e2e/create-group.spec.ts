import { expectAccessible } from './support/accessibility';
import { recordWrites } from './support/faults';
import { YEAR } from './support/groups';
import { createMember } from './support/members';
import { openTab, section } from './support/organiser';
import { button, field, fill, fillGroupForm, link, main, row, toast } from './support/screen';
import { expect, NO_ANSWER, PHONE, test } from './support/test';

const PATH = '/dashboard/create-group';

test('the form says what is missing or impossible, and sends nothing', async ({ open }) => {
  const member = await createMember();
  const page = await open(PATH, { as: member, timezoneId: 'Europe/Madrid' });
  const writes = recordWrites(page);
  await expect(page).toHaveTitle('Pastime | Create Group');
  await expect(field(page, 'User Email')).toHaveValue(member.email);
  await expect(field(page, 'User Name')).not.toBeEditable();
  await expect(field(page, 'Location')).toHaveAccessibleDescription(/location is public/);
  await expect(field(page, 'Time Zone')).toBeHidden();
  await expect(field(page, 'Time Zone')).toHaveValue('Europe/Madrid');

  await expect(field(page, 'Start Date')).not.toBeEmpty();
  await expect(field(page, 'End Time')).toHaveValue('21:00');
  await field(page, 'End Time').fill('22:30');
  await expect(field(page, 'Duration in Minutes')).toHaveValue('210');

  await fill(page, { 'Start Date': '', 'Meeting Time': '' });
  await button(page, 'Create Group').click();
  await expect(field(page, 'Group Name')).toBeFocused();
  await expect(page.getByText(/ is required\.$/)).toHaveCount(7);

  await fillGroupForm(page, { 'Group Name': 'Too late', 'Start Date': '2020-01-01' });
  await button(page, 'Create Group').click();
  await expect(field(page, 'Start Date')).toHaveAccessibleDescription(/must be in the future/);
  await fill(page, { 'Start Date': '2099-03-29', 'Meeting Time': '02:30' });
  await expect(field(page, 'Meeting Time')).toHaveAccessibleDescription(/clocks .* skip 02:30/);

  const more = page.getByRole('button', { name: /^More options/ });
  await more.click();
  await field(page, 'Duration in Minutes').fill('0');
  await more.click();
  await button(page, 'Create Group').click();
  await expect(page.getByText(/^Duration in minutes must be/)).toBeVisible();
  expect(writes).toEqual([]);
});

test('an online group is created once by a double click', async ({ open }) => {
  const page = await open(PATH, { as: await createMember(), timezoneId: 'America/Denver' });
  const writes = recordWrites(page);
  await fillGroupForm(page, { 'Group Name': 'Go online', 'Start Date': `${YEAR}-03-20` });
  await page.getByRole('radio', { name: 'Google Meet' }).check();
  await expect(field(page, 'Location')).toBeHidden();
  await field(page, 'Google Meet Link').fill('meet.google.com/abc');
  await page.getByRole('button', { name: /^More options/ }).click();
  await field(page, 'Arrival Note').fill('Cameras on, please.');
  await button(page, 'Create Group').dblclick();

  await expect(page).toHaveURL('/dashboard/my-groups');
  await link(row(page, 'Go online'), 'Details').click();
  await expect(link(page, 'Join at 7:30 PM')).toHaveAttribute(
    'href',
    'https://meet.google.com/abc',
  );
  await expect(main(page)).toContainText('Cameras on, please.');
  await expect(main(page)).toContainText('Your Group');
  await expect(button(page, 'Book Now')).toBeHidden();
  expect(writes).toHaveLength(1);
});

test('nothing typed is lost offline, and a lost reply makes no twin', async ({
  open,
  expectedErrors,
}) => {
  expectedErrors.push(NO_ANSWER);
  const page = await open(PATH, { as: await createMember() });
  await fillGroupForm(page, { 'Group Name': 'Patient players' });

  await page.context().setOffline(true);
  await button(page, 'Create Group').click();
  await expect(main(page).getByRole('alert')).toContainText('could not be reached');
  await expect(field(page, 'Group Name')).toHaveValue('Patient players');
  await page.context().setOffline(false);

  await page.route('**/api/groups', (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  const lost = page.waitForEvent('requestfailed', (request) => request.url().endsWith('/groups'));
  await button(page, 'Create Group').click();
  await lost;
  await button(page, 'Create Group').click();
  await expect(toast(page, 'Group Created')).toBeVisible();
  await expect(row(page, 'Patient players')).toHaveCount(1);
});

test('a series keeps to the last Sunday in a zone found by typing, and moves past a gap', async ({
  open,
}) => {
  const page = await open(PATH, { as: await createMember(), timezoneId: 'Asia/Kolkata' });
  const dialog = page.getByRole('dialog');
  const zone = page.getByRole('combobox', { name: 'Time Zone' });
  const gap = (date: string) =>
    `On ${date} the clocks skip 3:30 AM, so that meeting starts at 4:30 AM (Kyiv time).`;
  const start = { 'Start Date': '2099-02-22', 'Meeting Time': '03:30' };
  await fillGroupForm(page, { 'Group Name': 'Dawn chorus', ...start });
  await page.getByRole('button', { name: /^More options/ }).click();
  await expect(zone).toHaveValue('Asia/Kolkata');
  await zone.fill('kyiv');
  await expect(page.getByRole('listbox').getByRole('option')).toHaveText(['Europe/Kyiv']);
  await zone.press('Tab');
  await expect(field(page, 'Meeting Time')).toHaveAccessibleDescription('Kyiv time');

  const dates = field(page, 'Dates').getByRole('listitem');
  await field(page, 'Repeat').selectOption('Monthly on the fourth Sunday');
  await field(page, 'Number of Meetings').fill('2');
  await expect(dates).toHaveText([/Feb 22/, /Mar 22/]);
  await field(page, 'Repeat').selectOption('Monthly on the last Sunday');
  await expect(dates).toHaveText([/Feb 22/, /Mar 29/]);
  await expect(main(page)).toContainText(gap('Mar 29, 2099'));

  // The question brings "verified only" along, and takes it away again.
  const verifiedOnly = field(page, 'Verified addresses only');
  await field(page, 'Ask “Still coming?”').check();
  await expect(verifiedOnly).toBeChecked();
  await field(page, 'Ask “Still coming?”').uncheck();
  await expect(verifiedOnly).not.toBeChecked();
  await verifiedOnly.check();
  await expectAccessible(page, [PHONE]);
  await button(page, 'Create Group').click();
  await expect(row(page, 'Dawn chorus')).toHaveText([/Feb 22.*3:30 AM/, /Mar 29.*4:30 AM/]);

  await link(row(page, 'Feb 22'), 'Edit').click();
  await expect(verifiedOnly).toBeChecked();
  await page.goBack();
  await link(row(page, 'Feb 22'), 'Manage').click();
  await openTab(page, 'Meeting');
  await expect(section(page, 'Series')).toContainText('Monthly on the last Sunday');
  await button(page, 'Add dates').click();
  await expect(field(dialog, 'First Date')).toHaveValue('2099-04-26');
  await fill(dialog, { 'First Date': '2100-02-28', 'Number of Meetings': '2' });
  await expect(dialog).toContainText(gap('Mar 28, 2100'));
  await button(dialog, 'Add dates').click();
  await expect(section(page, 'Series').getByRole('link')).toHaveText([
    'Feb 22',
    'Mar 29',
    'Feb 28',
    'Mar 28',
  ]);
});
