import { expectAccessible } from './support/accessibility';
import { call, SITE } from './support/backend';
import { passMoment, shortlyBefore, waitUntilLive } from './support/clock';
import { createGroup, ONLINE, updateGroup, YEAR } from './support/groups';
import { linkIn, mailTo } from './support/inbox';
import { createMember, newEmail } from './support/members';
import { bookingPanel, button, fill, link, main, ticket, toast } from './support/screen';
import { expect, PHONE, refusedWith, test } from './support/test';

const LEVEL = {
  id: 'level',
  label: 'Your level',
  kind: 'choice',
  options: ['New', 'Practised'],
  required: true,
};
const DIET = { id: 'diet', label: 'Any allergies?' };

test('a visitor answers and asks by mail, is admitted, and finds the payment link', async ({
  open,
}) => {
  const group = await createGroup(await createMember(), {
    ...ONLINE,
    admission: 'approval',
    questions: [LEVEL, DIET],
    price: '£5 a head',
    paymentLink: 'https://pay.example.org/sketchers',
  });
  const email = newEmail();
  const page = await open(group.path);
  const level = page.getByRole('combobox', { name: LEVEL.label });
  const answer = (name: string) => page.getByRole('textbox', { name });

  await expect(main(page)).toContainText('The organiser admits people');
  await expect(main(page)).toContainText('£5 a head');
  await fill(page, { Name: 'Jo', Email: email });
  await level.selectOption('New');
  await answer(DIET.label).fill('Nuts');
  await button(page, 'Ask for a Place').click();
  await expect(main(page)).toContainText('No place is held for you');
  await expectAccessible(page, [PHONE]);

  await page.goto(linkIn(await mailTo({ email }, 'Confirm your request'), '/finish/'));
  await expect(level).toHaveValue('New');
  await expect(answer(DIET.label)).toHaveValue('Nuts');
  await updateGroup(group, { questions: [LEVEL, { ...DIET, label: 'Favourite snack?' }] });
  await button(page, 'Ask for a Place').click();
  await expect(main(page)).toContainText('has just changed the questions');
  await expect(answer('Favourite snack?')).toHaveValue('');
  await answer('Favourite snack?').fill('Figs');
  await expectAccessible(page, [PHONE]);
  await button(page, 'Ask for a Place').click();

  const request = page.getByRole('region', { name: 'Your request' });
  await expect(request).toContainText('when the organiser has answered');
  await expect(request.getByRole('definition')).toHaveText(['New', 'Figs']);
  await expect(request).toContainText('nothing to pay until you have a place');
  await expect(button(request, 'Withdraw Request')).toBeVisible();
  await expect(request.getByRole('link', { name: /^Join at|^Payment/ })).toHaveCount(0);
  await expectAccessible(page, [PHONE]);

  const attendees = `${SITE}/api/groups/${group.id}/attendees`;
  const [asker] = await call<{ userId: string }[]>('GET', attendees, group.owner.idToken);
  await call('POST', `${attendees}/${asker?.userId}/admit`, group.owner.idToken, {});
  await expect(link(ticket(page), 'Payment link')).toHaveAttribute(
    'href',
    'https://pay.example.org/sketchers',
  );
  await expect(ticket(page)).toContainText('leads to pay.example.org');

  await button(page, 'Change answers').click();
  await level.selectOption('');
  await button(page, 'Save').click();
  await expect(level).toBeFocused();
  await expect(level).toHaveAccessibleDescription('Please answer "Your level".');
  await expectAccessible(page, [PHONE]);
  await level.selectOption('Practised');
  await button(page, 'Save').click();
  await expect(ticket(page).getByRole('definition')).toHaveText(['Practised', 'Figs']);
  await expectAccessible(page, [PHONE]);
});

test('the page comes alive at the minute that booking opens', async ({ open, expectedErrors }) => {
  expectedErrors.push(refusedWith(409));
  const group = await createGroup(await createMember(), { opensHoursBefore: 24 });
  const opening = Date.parse(`${YEAR}-06-14T18:30Z`);
  const prepare = shortlyBefore(opening);
  const visitor = await open(group.path, { prepare });
  const member = await open(group.path, { as: await createMember(), prepare });
  await waitUntilLive([visitor, member], group);

  for (const page of [visitor, member]) {
    await expect(main(page)).toContainText(/Booking opens on \w+, Jun 14, \d+ at 6:30 PM/);
    await expect(button(page, 'Not Open Yet')).toBeDisabled();
    await expect(main(page).getByRole('textbox')).toHaveCount(0);
    await passMoment(page, opening);
    await expect(bookingPanel(page)).toContainText('4 places left');
    await expect(main(page)).not.toContainText('Booking opens');
  }
  await expect(button(visitor, "I'm in")).toBeEnabled();

  // The server's clock has not moved, so to it this browser's is fast.
  await button(member, 'Book Now').click();
  await expect(member.getByText('Booking has not opened yet.')).toBeVisible();
  await updateGroup(group, { opensHoursBefore: 0 });
  await button(member, 'Book Now').click();
  await expect(toast(member, 'Booked Successfully')).toBeVisible();
});
