import type { Page } from '@playwright/test';
import { LANGUAGE_NAMES } from '../../functions/src/locales/languages';
import { expectAccessible, expectToFit } from './support/accessibility';
import { call, SITE, uniqueWord } from './support/backend';
import { book, createGroup, YEAR } from './support/groups';
import { linkIn, mailTo } from './support/inbox';
import { createMember, newEmail, PASSWORD, type Member } from './support/members';
import { button, fill, heading, main, toast } from './support/screen';
import { expect, PHONE, test } from './support/test';

/** The languages of the scripts that a page has loaded. */
const loaded = (page: Page) =>
  page.evaluate(() => [
    ...new Set(
      performance
        .getEntriesByType('resource')
        .flatMap(({ name }) => /\.(\w+)\.js$/.exec(name)?.[1] ?? []),
    ),
  ]);

/** Some parts load only once they are scrolled to. */
async function skeletonsLeft(page: Page): Promise<number> {
  await page.evaluate(() =>
    [...document.querySelectorAll('.MuiSkeleton-root')].at(-1)?.scrollIntoView(),
  );
  return page.locator('.MuiSkeleton-root:visible').count();
}

test('a German books and is mailed in German, until they switch to Spanish', async ({ open }) => {
  const group = await createGroup(await createMember(), { maxMembers: 8 });
  const jo = { email: newEmail() };
  const page = await open(group.path, { locale: 'de-DE', viewport: PHONE });
  await expect(main(page)).toContainText(new RegExp(`15\\. Juni ${YEAR}.*18:30`));
  await fill(page, { Name: 'Jörg', 'E-Mail': jo.email });
  await button(page, 'Bin dabei').click();
  await expect(heading(page, 'Schau in dein Postfach')).toBeVisible();
  expect(await loaded(page)).toEqual(['de']);

  await page.goto(linkIn(await mailTo(jo, 'Bestätige deine Buchung'), '/finish/'));
  await expect(page.locator('html')).toHaveAttribute('lang', 'de');
  await button(page, 'Buchung bestätigen').click();
  await expect(toast(page, 'Erfolgreich gebucht')).toBeVisible();
  await expect(main(page)).toContainText('Du bist dabei');
  expect(await loaded(page)).toEqual(['de']);
  const mail = await mailTo(jo, `Du hast gebucht: ${group.name}`);
  expect(mail.text).toContain(`15. Juni ${YEAR} um 18:30 Uhr`);
  await page.getByRole('button', { name: /^Mitteilungen/ }).click();
  await expect(page.getByText(`Du hast gebucht: ${group.name}`)).toBeVisible();
  await page.keyboard.press('Escape');

  await button(page.getByRole('contentinfo'), 'Español').click();
  await expect(page.locator('html')).toHaveAttribute('lang', 'es');
  await page.goto('/dashboard/profile');
  const mailed = page.getByRole('group', { name: 'Tus correos y suscripciones de calendario' });
  await expect(button(mailed, 'Español')).toHaveAttribute('aria-pressed', 'true');
  expect(await loaded(page)).toEqual(['es']);
  await expectAccessible(page);
  const organise = (method: string, path: string, body: object) =>
    call(method, `${SITE}/api/groups/${group.id}${path}`, group.owner.idToken, body);
  await organise('PATCH', '', { time: '20:00' });
  await mailTo(jo, 'Hay cambios');

  await button(mailed, 'English').click();
  await expect(button(mailed, 'English')).toHaveAttribute('aria-pressed', 'true');
  await page.reload();
  await expect(button(mailed, 'English')).toHaveAttribute('aria-pressed', 'true');
  await organise('POST', '/call-off', { reason: 'Rain' });
  expect((await mailTo(jo, 'Called off')).text).toContain(`15 Jun ${YEAR} at 20:00`);
});

test("one person's switch leaves the mail of the next who signs in as it was", async ({ open }) => {
  const [first, next] = [await createMember(), await createMember()];
  const told = (page: Page) => page.waitForResponse('**/api/me/language').then((one) => one.json());
  async function signInAs(page: Page, { email }: Member) {
    await page.goto('/sign-in');
    await page.locator('[name=password]').fill(PASSWORD);
    await page.locator('[name=email]').fill(email);
    return (await Promise.all([told(page), page.keyboard.press('Enter')]))[0];
  }
  expect(await signInAs(await open('/robots.txt'), next)).toEqual({ locale: 'en-US' });

  const shared = await open('/', { as: first });
  await button(shared, 'Deutsch').click();
  const stored = () => call('GET', `${SITE}/api/me/export`, first.idToken);
  await expect.poll(stored).toMatchObject({ mailLocale: 'de' });
  await shared.waitForFunction(() => localStorage.getItem('mail-language'));
  await button(shared, 'Kontomenü').click();
  await shared.getByRole('menuitem', { name: 'Abmelden' }).click();
  await expect(shared.locator('html')).not.toHaveAttribute('data-signed-in');
  expect(await signInAs(shared, next)).toEqual({ locale: 'en-US' });
});

for (const locale of Object.keys(LANGUAGE_NAMES).filter((code) => code !== 'en')) {
  test(`the main pages fit 320 px in ${locale}`, async ({ open }) => {
    const member = await createMember();
    const club = await call<{ insertedId: string }>('POST', `${SITE}/api/clubs`, member.idToken, {
      name: uniqueWord(),
    });
    const own = await createGroup(member, { clubId: club.insertedId });
    const booked = await createGroup(await createMember(), { maxGuests: 2 });
    await Promise.all([book(member, booked), book(booked.owner, own)]);

    const page = await open('/', { as: member, locale, viewport: PHONE });
    const dashboard = ['', 'my-bookings', 'my-groups', 'create-group', `manage/${own.id}`];
    for (const path of [
      ...['/', '/discover', booked.path, own.path, `/c/${club.insertedId}`],
      ...[...dashboard, `clubs/${club.insertedId}`].map((one) => `/dashboard/${one}`),
    ]) {
      await page.goto(path);
      await expect(main(page).getByRole('heading', { level: 1 })).toBeVisible();
      await expect.poll(() => skeletonsLeft(page), path).toBe(0);
      await expect(page.locator('html')).toHaveAttribute('lang', locale);
      await expectToFit(page, 'body *');
    }
  });
}
