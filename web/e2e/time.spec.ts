import { passMoment, shortlyBefore, waitUntilLive } from './support/clock';
import { book, createGroup, deleteGroup, ONLINE, YEAR } from './support/groups';
import { createMember } from './support/members';
import { button, card, link, main, row, ticket } from './support/screen';
import { expect, test } from './support/test';

const MINUTE = 60_000;

test("a group shows its own time everywhere, and the viewer's where that differs", async ({
  open,
}) => {
  const group = await createGroup(await createMember(), {
    startDate: `${YEAR}-03-20`,
    time: '18:00',
    timeZone: 'America/Denver',
    durationMinutes: 46 * 60,
    ...ONLINE,
  });
  const member = await createMember();
  await book(member, group);

  const denver = await open(group.path, { timezoneId: 'America/Denver' });
  await expect(main(denver)).toContainText(`Mar 20, ${YEAR}`);
  await expect(main(denver)).toContainText(/6:00 PM – \w+, Mar 22, 4:00 PM/);
  await expect(main(denver)).not.toContainText(/your time/i);

  const kathmandu = await open(group.path, { as: member, timezoneId: 'Asia/Kathmandu' });
  await expect(main(kathmandu)).toContainText(/Mar 20.*6:00 PM.*Denver time/);
  await expect(main(kathmandu)).toContainText(/Mar 21.*5:45 AM/);
  await expect(link(kathmandu, 'Join at 5:45 AM')).toBeVisible();
  await kathmandu.goto('/dashboard/my-bookings');
  await expect(row(kathmandu, group.name)).toContainText(
    /6:00 PM – \w+, Mar 22, 4:00 PM \(Denver time\)Mar 21, 5:45 AM your time/,
  );
});

test('Upcoming turns to Happening now at the start, and to Done at the end', async ({ open }) => {
  const group = await createGroup(await createMember(), { ...ONLINE, durationMinutes: 180 });
  const member = await createMember();
  await book(member, group);
  const start = Date.parse(`${YEAR}-06-15T18:30Z`);
  const prepare = shortlyBefore(start);

  const list = await open(`/all-group?search=${group.name}`, { prepare });
  await expect(card(list, group.name)).toContainText('Upcoming');
  const visitor = await open(group.path, { prepare });
  await expect(link(visitor, 'Sign In to Book')).toBeVisible();
  const booked = await open(group.path, { as: member, prepare });
  await expect(main(booked)).toContainText('6:30 PM – 9:30 PM');
  const pages = [list, visitor, booked];
  await waitUntilLive(pages, group);

  for (const page of pages) await passMoment(page, start);
  for (const page of pages) await expect(main(page)).toContainText('Happening now');
  await expect(button(visitor, 'Booking Closed')).toBeDisabled();
  await expect(main(visitor)).not.toContainText(/to Book|Book to|Completed/);
  await expect(link(booked, 'Join at 6:30 PM')).toBeVisible();
  await expect(ticket(booked)).toContainText('Already Booked');
  await expect(button(booked, 'Invite a friend')).toBeHidden();

  for (const page of pages) await passMoment(page, start + 180 * MINUTE);
  await expect(card(list, group.name)).toContainText('Done');
  for (const page of [visitor, booked]) {
    await expect(button(page, 'Event Is Over')).toBeDisabled();
    await expect(main(page)).toContainText(/Already Done.*Meeting Has Been Completed/);
  }
});

test('Home features the soonest groups, until they start', async ({ open }) => {
  // Seen from a year in which no other test has a group.
  const startDate = `${YEAR + 20}-01-01`;
  const start = Date.parse(`${startDate}T10:00Z`);
  const owner = await createMember();
  const later = await createGroup(owner, { startDate, time: '11:00' });
  const page = await open('/', { prepare: shortlyBefore(start) });
  await expect(card(page, later.name)).toBeVisible();

  const sooner = await createGroup(owner, { startDate, time: '10:00' });
  await expect(page.getByRole('article')).toContainText([sooner.name, later.name]);
  await passMoment(page, start);
  await expect(card(page, sooner.name)).toBeHidden();
  await expect(card(page, later.name)).toBeVisible();

  await deleteGroup(sooner);
  await deleteGroup(later);
});
