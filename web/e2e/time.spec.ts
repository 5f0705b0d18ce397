import type { Page } from '@playwright/test';
import { createGroup, deleteGroup, YEAR } from './support/groups';
import { createMember } from './support/members';
import { button, card, main } from './support/screen';
import { expect, test } from './support/test';

const MINUTE = 60_000;

/** Starts the page's clock ten minutes before a moment. */
const shortlyBefore = (moment: number) => (page: Page) =>
  page.clock.install({ time: moment - 10 * MINUTE });

async function passMoment(page: Page, moment: number): Promise<void> {
  await page.clock.setSystemTime(moment - MINUTE);
  await page.clock.fastForward(MINUTE);
}

test("a group shows its own time everywhere, and the viewer's where that differs", async ({
  open,
}) => {
  const group = await createGroup(await createMember(), {
    startDate: `${YEAR}-03-20`,
    time: '18:00',
    timeZone: 'America/Denver',
  });

  const denver = await open(group.path, { timezoneId: 'America/Denver' });
  await expect(main(denver)).toContainText(`Mar 20, ${YEAR}`);
  await expect(main(denver)).toContainText('6:00 PM');
  await expect(main(denver)).not.toContainText(/your time/i);

  const kathmandu = await open(group.path, { timezoneId: 'Asia/Kathmandu' });
  await expect(main(kathmandu)).toContainText(/Mar 20.*6:00 PM.*Denver time/);
  await expect(main(kathmandu)).toContainText(/Mar 21.*5:45 AM/);
});

test('Upcoming turns to Done when the start passes', async ({ open }) => {
  const group = await createGroup(await createMember());
  const start = Date.parse(`${YEAR}-06-15T18:30Z`);
  const prepare = shortlyBefore(start);

  const list = await open(`/all-group?search=${group.name}`, { prepare });
  await expect(card(list, group.name)).toContainText('Upcoming');
  await passMoment(list, start);
  await expect(card(list, group.name)).toContainText('Done');

  const page = await open(group.path, { as: await createMember(), prepare });
  await expect(button(page, 'Book Now')).toBeEnabled();
  await passMoment(page, start);
  await expect(button(page, 'Event Is Over')).toBeDisabled();
  await expect(main(page)).toContainText('Already Done');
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
