import { expectAccessible } from './support/accessibility';
import { call, SITE, uniqueWord } from './support/backend';
import { reachDeadlines } from './support/deadlines';
import {
  book,
  createGroup,
  moveIntoPast,
  readGroup,
  updateGroup,
  type TestGroup,
  YEAR,
} from './support/groups';
import { createMember, type Member } from './support/members';
import { join, managePath, paidTick, person, section, tick } from './support/organiser';
import {
  button,
  field,
  fill,
  fillGroupForm,
  heading,
  link,
  main,
  row,
  toast,
} from './support/screen';
import { expect, PHONE, test } from './support/test';

const noticesOf = async ({ idToken }: Member): Promise<string> =>
  JSON.stringify(
    (await call<{ notices: unknown }>('GET', `${SITE}/api/me/export`, idToken)).notices,
  );

test('an organiser asks a question, admits and declines, and ticks who has paid', async ({
  open,
}) => {
  const owner = await createMember();
  const name = `Supper ${uniqueWord()}`;
  const page = await open('/dashboard/create-group', { as: owner, viewport: PHONE });
  const dialog = page.getByRole('dialog');

  const group = await test.step('the form', async (): Promise<TestGroup> => {
    await fillGroupForm(page, { 'Group Name': name });
    const more = page.getByRole('button', { name: /^More options/ });
    await more.click();
    await page.getByRole('radio', { name: 'By approval' }).check();
    await button(page, 'Add a question').click();
    await fill(page, { Price: '£5', 'Wording of Question 1': 'What do you eat?' });
    await field(page, 'Answered With').selectOption('A choice');
    await more.click();
    await button(page, 'Create Group').click();
    await expect(field(page, 'Choices')).toBeVisible();
    await expect(field(page, 'Choices')).toHaveAccessibleDescription('Give from 1 to 10 choices.');
    await expectAccessible(page, [PHONE]);

    await field(page, 'Choices').fill('Anything\nNo meat');
    const created = page.waitForResponse('**/api/groups');
    await button(page, 'Create Group').click();
    const { insertedId: id } = (await (await created).json()) as { insertedId: string };
    return { id, name, owner, path: `/all-group/${id}` };
  });

  const [{ id: questionId }] = (await readGroup(group)).questions as [{ id: string }];
  const ada = await createMember('Ada Bell');
  await book(ada, group, { answers: { [questionId]: 'No meat' } });
  for (const other of ['Ben Cole', 'Cy Dunn', 'Di Egan'])
    await book(await createMember(other), group);

  await test.step('the requests', async () => {
    await expect(main(page)).toContainText('4 requests to answer');
    await link(page, 'Manage').click();
    await expect(section(page, 'Requests').getByRole('listitem')).toContainText([
      'Ada Bell',
      'Ben Cole',
      'Cy Dunn',
      'Di Egan',
    ]);
    await expect(person(page, 'Requests', 'Ada')).toContainText(/What do you eat\?\s*No meat/);
    await field(page, 'Select all').check();
    await field(page, 'Select Ben Cole').uncheck();
    await expectAccessible(page, [PHONE]);

    await button(page, 'Admit 3').click();
    await expect(dialog).toContainText('1 of these requests will go on the waitlist.');
    await field(dialog, 'A Word for Them').fill('Ring twice.');
    await expectAccessible(page, [PHONE]);
    await button(dialog, 'Admit').click();
    await expect(
      toast(page, '2 requests got their places. 1 request went on the waitlist.'),
    ).toBeVisible();
    await expect(person(page, 'Booked', 'Ada')).toContainText('No meat');
    await expect(person(page, 'Waitlist', 'Di Egan')).toBeVisible();
    await expect.poll(() => noticesOf(ada)).toContain('Ring twice.');

    await button(page, 'Decline Ben Cole').click();
    await button(dialog, 'Decline').click();
    await button(page, 'Declined requests').click();
    await expect(button(page, 'Admit Ben Cole after all')).toBeVisible();
  });

  await test.step('the fee', async () => {
    // Not check(), which does not wait for the tick to come back from Firestore's cache.
    await paidTick(page, 'Ada Bell').click();
    await expect(paidTick(page, 'Ada Bell')).toBeChecked();
    await expect(main(page)).toContainText('Paid1');
    await expect(tick(page, 'Ada Bell')).not.toBeChecked();
    await expect
      .poll(() =>
        call('GET', `${SITE}/api/groups/${group.id}/attendees?userIds=${ada.uid}`, owner.idToken),
      )
      .toMatchObject([{ paid: true, checkedIn: false }]);
    await expectAccessible(page, [PHONE]);
  });
});

test('another date invites those who missed out', async ({ open }) => {
  const owner = await createMember();
  const group = await createGroup(owner, { maxMembers: 1, price: '£5' });
  const placed = await join(group.id, 'Ada Bell');
  const waiting = [await join(group.id, 'Ben Cole'), await join(group.id, 'Cy Dunn')];

  const page = await open(managePath(group), { as: owner });
  await link(page, '2 missed out: offer another date').click();
  await expect(heading(page, 'Create Group')).toBeVisible();
  await page.reload();
  await expect(main(page)).toContainText(/The 2 people who missed out .* Nobody else is told/);
  await expect(field(page, 'Start Date')).toHaveValue(`${YEAR}-06-22`);
  await expect(field(page, 'Price')).toHaveValue('£5');
  await expect(field(page, 'Who Can See It')).toHaveValue('link');
  await expect(field(page, 'Repeat')).toBeHidden();
  await button(page, 'Create and Invite').click();
  await expect(toast(page, 'Group created. Those who missed out have been invited.')).toBeVisible();
  await expect(row(page, group.name)).toHaveCount(2);

  for (const member of waiting) await expect.poll(() => noticesOf(member)).toMatch(/another.date/i);
  expect(await noticesOf(placed)).not.toMatch(/another.date/i);
  await page.goto(managePath(group));
  await expect(main(page)).toContainText('Another date was offered on');
  await expect(link(page, '2 missed out: offer another date')).toBeVisible();
});

test('after the end, Manage lists a lapsed request, and keeps answers below their names', async ({
  open,
}) => {
  const questions = [{ id: 'diet', label: 'Any allergies?' }];
  const group = await createGroup(await createMember(), { questions });
  await book(await createMember('Bo Cedar'), group, { answers: { diet: 'Nuts' } });
  await updateGroup(group, { admission: 'approval' });
  await book(await createMember('Ada Bell'), group, { answers: { diet: 'Nuts' } });
  await moveIntoPast(group);
  await reachDeadlines(group);
  const page = await open(managePath(group), { as: group.owner, viewport: PHONE });
  await button(page, 'Lapsed requests').click();
  for (const [list, who] of [
    ['Lapsed requests', 'Ada Bell'],
    ['Booked', 'Bo Cedar'],
  ]) {
    const gap = async () => {
      const [name, question] = await Promise.all(
        [who, 'Any allergies?'].map((text) =>
          person(page, list, who).getByText(text).boundingBox(),
        ),
      );
      return question.y - name.y - name.height;
    };
    await expect.poll(gap).toBeGreaterThanOrEqual(0);
  }
  await expectAccessible(page, [PHONE]);
});
