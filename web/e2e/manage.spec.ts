import { readFile } from 'node:fs/promises';
import { expectAccessible } from './support/accessibility';
import { joinLine } from './support/commands';
import { book, createGroup } from './support/groups';
import { trackListeners } from './support/listeners';
import { createMember } from './support/members';
import {
  checkedIn,
  join,
  managePath,
  openTab,
  person,
  section,
  tick,
  writeCrowd,
} from './support/organiser';
import { button, field, heading, toast } from './support/screen';
import { expect, PHONE, test } from './support/test';

test('an organiser removes, lets back, holds, downloads and announces', async ({ open }) => {
  const group = await createGroup(await createMember('Mina Okafor'), { maxMembers: 3 });
  const rude = await join(group.id, 'Rex Rude');
  const page = await open(managePath(group), { as: group.owner, viewport: PHONE });
  const dialog = page.getByRole('dialog');

  // Two holds by one name are two places.
  for (const held of [1, 2]) {
    await button(page, 'Hold a place').click();
    await button(dialog, 'Myself').click();
    if (held === 1) await expectAccessible(page, [PHONE]);
    await button(dialog, 'Hold').click();
    await expect(person(page, 'Booked', 'Mina OkaforHeld')).toHaveCount(held);
  }
  await button(page, 'Hold a place').click();
  await button(dialog, 'Hold').click();
  await expect(dialog).toContainText('Name is required.');
  await button(dialog, 'Cancel').click();

  await join(group.id, 'Jörg Weiß');
  await button(page, 'Removed people').click();
  await expect(section(page, 'Removed people')).toContainText('You have removed nobody.');
  await button(page, 'Remove Rex Rude').click();
  await expect(dialog).toContainText('cannot book this group again until you let them back');
  await expectAccessible(page, [PHONE]);
  await button(dialog, 'Remove').click();
  await expect(person(page, 'Booked', 'Jörg')).toBeVisible();
  await expect(book(rude, group)).rejects.toThrow('403');
  await button(person(page, 'Removed people', 'Rex Rude'), 'Let back').click();
  await expect(toast(page, 'Rex Rude can book again')).toBeVisible();
  await expect(book(rude, group)).rejects.toThrow('group-full');

  const download = page.waitForEvent('download');
  await button(page, 'Download CSV').click();
  expect(await readFile(await (await download).path(), 'utf8')).toMatch(/^\uFEFF.*Jörg Weiß/s);

  await openTab(page, 'Announcements');
  for (const sent of [1, 2]) {
    await field(page, 'Announcement').fill('Side door tonight.');
    await field(page, 'Also tell those waiting').check();
    await button(page, 'Send').click();
    await expect(person(page, 'Sent', 'Side door tonight.To those booked and waiting')).toHaveCount(
      sent,
    );
    await expect(field(page, 'Announcement')).toBeEmpty();
  }
  await expectAccessible(page, [PHONE]);
});

test('a long list comes in pages, and Show more lengthens no other', async ({ open }) => {
  const group = await createGroup(await createMember(), { maxMembers: 1 });
  await writeCrowd(group, await join(group.id, 'Zoe Last'), 110);
  const tomas = await createMember('Tomas Late');
  await joinLine(tomas, group);
  const page = await open(managePath(group), { as: group.owner });
  await expect(section(page, 'Booked').getByRole('listitem')).toHaveCount(100);
  await expect(person(page, 'Waitlist', 'Tomas')).toContainText('No mail');

  await field(page, 'Find by name').fill('zoe');
  await expect(section(page, 'Booked')).toContainText('Show more to look further');
  await writeCrowd(group, tomas, 100);
  const moreWaiting = button(section(page, 'Waitlist'), 'Show more');
  await expect(moreWaiting).toBeEnabled();
  await button(section(page, 'Booked'), 'Show more').click();
  await tick(page, 'Zoe Last').click();
  await expect.poll(() => checkedIn(group.owner, group.id)).toEqual(['Zoe Last']);
  await expect(moreWaiting).toBeEnabled();
});

test('a member can neither manage a group nor check themselves in', async ({ open }) => {
  const group = await createGroup(await createMember());
  const member = await join(group.id, 'Ada Bell');
  const page = await open('about:blank', { as: member });
  const listeners = trackListeners(page);

  await page.goto(managePath(group));
  await expect(heading(page, 'Only its organiser can manage this group')).toBeVisible();
  expect(listeners().join()).not.toContain('bookings');
  await page.goto(`${managePath(group)}/check-in/${member.uid}`);
  await expect(heading(page, 'Only its organiser can check people in to this group')).toBeVisible();
  expect(await checkedIn(group.owner, group.id)).toEqual([]);
});
