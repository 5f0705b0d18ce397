import { expectAccessible } from './support/accessibility';
import { uniqueWord } from './support/backend';
import { book, readGroup, updateGroup } from './support/groups';
import { createMember } from './support/members';
import { createSeries } from './support/organiser';
import { button, field, fillGroupForm, link, main, row, toast } from './support/screen';
import { expect, PHONE, test } from './support/test';

const PARIS = '2988507';

test('a city is picked as it is typed, brings its zone, and is there the next time', async ({
  open,
}) => {
  const page = await open('/dashboard/create-group', {
    as: await createMember(),
    timezoneId: 'America/Denver',
  });
  const [city, zone] = [page.getByRole('combobox', { name: 'City' }), field(page, 'Time Zone')];
  await fillGroupForm(page, { 'Group Name': 'Boules', City: 'Xyzzyville' });
  await expect(page.getByText(/nearest larger town/)).toBeVisible();
  await city.blur();
  await button(page, 'Create Group').click();
  await expect(city).toBeFocused();
  await expect(city).toHaveAccessibleDescription(/nearest larger town/);

  await city.fill('paris');
  await expect(page.getByRole('option').filter({ hasText: 'Paris' }).first()).toHaveText(
    'ParisÎle-de-France, France',
  );
  await expectAccessible(page, [PHONE]);
  await city.press('Enter');
  await expect(city).toHaveAccessibleDescription('The meeting time is in Paris time.');
  await button(page, 'Create Group').click();
  await link(row(page, 'Boules'), 'Details').click();
  await expect(main(page)).toContainText('In person · Paris');
  await expect(main(page)).toContainText('(Paris time)');
  await expect(link(page, 'Directions to The Old Library')).toHaveAttribute(
    'href',
    /destination=The\+Old\+Library%2C\+Paris$/,
  );

  await test.step('a zone that was chosen by hand stays', async () => {
    await page.goto('/dashboard/create-group');
    await expect(city).toHaveValue('Paris, France');
    await expect(zone).toHaveValue('Europe/Paris');
    await expect(zone).toBeHidden();
    await page.getByRole('button', { name: /^More options/ }).click();
    await zone.fill('tokyo');
    await page.keyboard.press('Enter');
    await city.fill('London');
    await city.press('Tab');
    // There are several, and none in this browser's zone.
    await expect(city).toHaveAttribute('aria-invalid', 'true');
    await city.press('Enter');
    await expect(city).toHaveValue('London, United Kingdom');
    await expect(zone).toHaveValue('Asia/Tokyo');
    await button(page, 'Use London time').click();
    await expect(zone).toHaveValue('Europe/London');
  });

  await test.step("a club's city comes before the last one", async () => {
    await page.goto('/dashboard/clubs');
    await button(page, 'Start a Club').first().click();
    await field(page, 'Club name').fill(`Walkers ${uniqueWord()}`);
    await city.fill('zurich');
    await city.press('Enter');
    await expect(city).toHaveValue('Zürich, Switzerland');
    await city.press('Enter');
    await link(page, 'Skip to the Club').click();
    await expect(main(page)).toContainText('Zürich · 1 member');
    await page.locator('a[href*="create-group?club="]').first().click();
    await expect(city).toHaveValue('Zürich, Switzerland');
    await expect(zone).toHaveValue('Europe/Zurich');
  });
});

test('an organiser gives a city to all later dates, which moves none and tells nobody', async ({
  open,
}) => {
  const [owner, member] = [await createMember(), await createMember()];
  const meeting = await createSeries(owner, { groupName: `Go ${uniqueWord()}` }, 2);
  await updateGroup(meeting(1), { location: 'The Annexe' });
  await book(member, meeting(0));
  const { startsAt } = await readGroup(meeting(0));

  const page = await open(meeting(0).path, { as: owner, viewport: PHONE });
  const city = page.getByRole('combobox', { name: 'City' });
  await link(page, 'Add a city').click();
  await expect(city).toBeFocused();
  await expect(city).toBeInViewport();
  await city.fill('paris');
  await city.press('Enter');
  await expect(main(page)).toContainText('Paris is on Paris time, but this group is on UTC.');
  const sent = page.waitForRequest((request) => request.method() === 'PATCH');
  await button(page, 'Update Group').click();
  // Members are told of the time, the place, the link and the note, and it has none of those.
  expect((await sent).postDataJSON()).toEqual({ cityId: PARIS });
  await expect(toast(page, 'Group Updated')).toBeVisible();
  await expect(main(page)).toContainText(meeting(0).name);
  await expect(link(page, 'Add a city')).toHaveCount(0);
  expect(await readGroup(meeting(0))).toMatchObject({ cityId: PARIS, startsAt });
  expect(await readGroup(meeting(1))).toMatchObject({ cityId: PARIS, location: 'The Annexe' });
});
