import { text } from 'node:stream/consumers';
import { expectAccessible } from './support/accessibility';
import { book, createGroup, YEAR } from './support/groups';
import { createMember } from './support/members';
import { button, field, link, main, ticket, toast } from './support/screen';
import { expect, PHONE, test } from './support/test';

test('a group goes into a calendar, by itself or through a feed that can be reset', async ({
  open,
}) => {
  const group = await createGroup(await createMember(), { groupName: 'Pens & Paint #2' });
  const member = await createMember();
  await book(member, group);
  const page = await open(group.path, {
    as: member,
    permissions: ['clipboard-read', 'clipboard-write'],
  });

  await button(ticket(page), 'Add to calendar').click();
  const google = await page.getByRole('menuitem', { name: 'Google Calendar' }).getAttribute('href');
  expect(Object.fromEntries(new URL(String(google)).searchParams)).toMatchObject({
    text: 'Pens & Paint #2',
    dates: `${YEAR}0615T183000Z/${YEAR}0615T203000Z`,
  });
  const download = page.waitForEvent('download');
  await page.getByRole('menuitem', { name: '.ics' }).click();
  expect(await text(await (await download).createReadStream())).toContain(
    'SUMMARY:Pens & Paint #2',
  );

  await link(page, 'Verify your e-mail address').click();
  await expect(main(page)).toContainText('No mail is sent until your address is verified.');
  await button(page, 'Show my feed address').click();
  const first = await field(page, 'Feed address').inputValue();
  expect(await (await fetch(first)).text()).toContain('SUMMARY:Pens & Paint #2');
  await expect(link(page, 'Subscribe')).toHaveAttribute('href', first.replace('http', 'webcal'));
  await expectAccessible(page, [PHONE]);

  await button(page, 'Reset address').click();
  await button(page, 'Yes, reset it').click();
  await expect(field(page, 'Feed address')).not.toHaveValue(first);
  await button(page, 'Copy').click();
  await expect(toast(page, 'Link copied')).toBeVisible();
  const second = await page.evaluate(() => navigator.clipboard.readText());
  expect([(await fetch(first)).status, (await fetch(second)).status]).toEqual([404, 200]);
});
