// These tests change what every open page listens to, so they run alone, after the others.
import type { Page } from '@playwright/test';
import { uniqueWord } from './support/backend';
import { book, createGroup, readGroup, YEAR } from './support/groups';
import { trackListeners } from './support/listeners';
import { createMember, type Member } from './support/members';
import { button, link, row } from './support/screen';
import { moment, readStored, store, text, type Fields } from './support/stored';
import { expect, test } from './support/test';

const DAY = 86_400_000;

const days = (count: number): number[] => Array.from({ length: count }, (_, index) => index + 10);

const titles = (page: Page, table: string) =>
  page.getByRole('table', { name: table }).getByText(/^(Coming|Gone) \d+$/);

/** 60 bookings to come and 30 past, made in no order of date. `Coming 10` is the soonest. */
async function bookMany(member: Member) {
  const model = await createGroup(await createMember());
  await book(member, model);
  const group = await readStored(`groups/${model.id}`);
  const booking = await readStored(`groups/${model.id}/bookings/${member.uid}`);
  const word = uniqueWord();
  const documents: Record<string, Fields> = {};
  function add(name: string, day: number, start: number): void {
    const id = `${word}-${name}-${day}`;
    documents[`groups/${id}`] = {
      ...group,
      groupName: text(`${name} ${day}`),
      startsAt: moment(start),
      listed: { booleanValue: false },
    };
    documents[`groups/${id}/bookings/${member.uid}`] = {
      ...booking,
      groupId: text(id),
      bookedAt: moment(((day * 37) % 101) * DAY),
      endsAt: moment(start + DAY / 12),
    };
  }
  for (const day of days(60)) add('Coming', day, Date.UTC(YEAR, 0, day));
  for (const day of days(30)) add('Gone', day, Date.UTC(2020, 0, -day));
  await store(documents);
  return { ...model, id: `${word}-Gone-10`, path: `/all-group/${word}-Gone-10` };
}

test('My Bookings goes by date across its pages, with the past apart', async ({ open }) => {
  const member = await createMember();
  const lastAttended = await bookMany(member);
  const coming = days(60).map((day) => `Coming ${day}`);
  const gone = days(30).map((day) => `Gone ${day}`);
  let listeners = (): string[] => [];
  const page = await open('/dashboard/my-bookings', {
    as: member,
    prepare: (blank) => (listeners = trackListeners(blank)),
  });
  const more = page.getByText('Show more');
  await expect(titles(page, 'Coming up')).toHaveText(coming.slice(0, 24));
  await expect(titles(page, 'Past')).toHaveText(gone.slice(0, 24));
  // A group for each row, the two lists, the format and the bell.
  expect(listeners()).toHaveLength(48 + 4);
  await more.first().click();
  await expect(titles(page, 'Coming up')).toHaveText(coming.slice(0, 48));
  await more.last().click();
  await expect(titles(page, 'Past')).toHaveText(gone);

  await link(row(page, 'Gone 36'), 'Details').click();
  await expect(button(page, 'Event Is Over')).toBeVisible();
  await page.goBack();
  await expect(titles(page, 'Coming up')).toHaveCount(48);
  await expect(row(page, 'Gone 36')).toBeInViewport();

  await button(row(page, 'Gone 10'), 'Cancel Booking').click();
  await expect(page.getByRole('dialog')).toContainText('only takes it off your own lists');
  await button(page, 'Yes, cancel it!').click();
  await expect(titles(page, 'Past')).toHaveText(gone.slice(1));
  await expect(page.getByRole('region', { name: 'My Bookings' })).toBeFocused();
  expect(await readGroup(lastAttended)).toMatchObject({ bookedCount: 1 });

  // An older booking has no end until the migration reaches it.
  const undated = `groups/${lastAttended.id.replace('Gone-10', 'Coming-11')}/bookings/${member.uid}`;
  const migrating = (booleanValue: boolean) => ({ 'meta/format': { migrating: { booleanValue } } });
  try {
    await store({ [undated]: { endsAt: { nullValue: null } }, ...migrating(true) });
    await page.reload();
    // The model, whose title is not counted, is on the first page, and the hidden one on the second.
    for (const shown of [23, 46, 70]) {
      await expect(page.getByText(/^(Coming|Gone) \d+$/)).toHaveCount(shown);
      await more.click();
    }
    await expect(titles(page, 'Coming up')).toHaveText(coming);
    await expect(titles(page, 'Past')).toHaveText(gone.slice(1));
  } finally {
    await store(migrating(false));
  }
});
