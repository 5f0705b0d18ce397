import { book, createGroup, ONLINE } from './support/groups';
import { createMember } from './support/members';
import { button, heading, link, main, row, signIn, signOutFromMenu, toast } from './support/screen';
import { expect, PHONE, test } from './support/test';

test('the user menu signs out', async ({ open }) => {
  const page = await open('/about-us', { as: await createMember('Mina Okafor') });
  const header = page.getByRole('banner');
  await expect(link(header, 'Dashboard')).toBeVisible();
  await button(page, 'User menu').hover();
  await expect(page.getByRole('tooltip')).toHaveText('Mina Okafor');
  await page.evaluate(() => sessionStorage.setItem('draft', '{}'));

  await signOutFromMenu(page);
  await expect(toast(page, 'Successfully logged out!')).toBeVisible();
  expect(await page.evaluate(() => sessionStorage.getItem('draft'))).toBeNull();
  await expect(link(header, 'Sign In')).toBeVisible();
  await expect(link(header, 'Dashboard')).toBeHidden();
  await expect(link(page.getByRole('contentinfo'), 'Dashboard')).toBeVisible();
});

test('the drawer signs out', async ({ open }) => {
  const page = await open('/about-us', { as: await createMember(), viewport: PHONE });
  await button(page, 'Open menu').click();
  await button(page, 'Sign Out').click();
  await expect(toast(page, 'SignOut Successfully')).toBeVisible();
});

test('a sign-out that fails says so', async ({ open }) => {
  const page = await open('/about-us', { as: await createMember() });
  await expect(link(page.getByRole('banner'), 'Dashboard')).toBeVisible();
  await page.evaluate(() => {
    Storage.prototype.removeItem = () => {
      throw Object.assign(new Error('The storage is locked.'), { code: 'auth/internal-error' });
    };
  });

  await signOutFromMenu(page);
  await expect(toast(page, 'Failed to Logout')).toBeVisible();
  await page.setViewportSize(PHONE);
  await button(page, 'Open menu').click();
  await button(page, 'Sign Out').click();
  await expect(toast(page, 'auth/internal-error')).toBeVisible();
});

test('the next person to sign in sees nothing of the first', async ({ open }) => {
  const [first, second] = [await createMember('First Person'), await createMember('Next Person')];
  const group = await createGroup(await createMember(), { ...ONLINE, arrivalNote: 'Code 4711' });
  await book(first, group);
  const page = await open(group.path, { as: first });
  await expect(page.getByText('Code 4711')).toBeVisible();
  await link(page.getByRole('banner'), 'Dashboard').click();
  await link(page, 'My Bookings').click();
  await expect(row(page, group.name)).toBeVisible();

  await button(page, 'Sign Out').click();
  await expect(toast(page, 'Successfully logged out!')).toBeVisible();
  await expect(page).toHaveURL('/');
  await link(page.getByRole('banner'), 'Sign In').click();

  // Not even for a moment.
  const leaks = await page.evaluateHandle(
    (secrets) => {
      const seen = new Set<string>();
      new MutationObserver(() => {
        for (const secret of secrets)
          if (document.body.innerHTML.includes(secret)) seen.add(secret);
      }).observe(document.body, { childList: true, subtree: true, characterData: true });
      return seen;
    },
    [first.name, first.email, ONLINE.meetLink, 'Code 4711', 'Already Booked', 'Cancel Booking'],
  );
  await signIn(page, second.email);
  await link(page.getByRole('banner'), 'Dashboard').click();
  await expect(heading(page, 'Welcome, Next Person!')).toBeVisible();
  await link(page, 'My Bookings').click();
  await link(page, 'Explore Groups to Book').click();
  // Back to the group, the first page after about:blank, without loading the app afresh.
  await page.evaluate(() => history.go(2 - history.length));
  await expect(page.getByText('Book to Get Meet Link')).toBeVisible();
  await expect(button(page, 'Book Now')).toBeEnabled();
  expect(await leaks.evaluate((seen) => [...seen])).toEqual([]);
});

test('signing out in one tab leaves the dashboard in another', async ({ open }) => {
  const member = await createMember();
  const dashboard = await open('/dashboard/profile', { as: member });
  await expect(main(dashboard)).toContainText(member.email);

  const otherTab = await dashboard.context().newPage();
  await otherTab.goto('/about-us');
  await signOutFromMenu(otherTab);
  await expect(dashboard).toHaveURL('/');
  await expect(dashboard.getByText(member.email)).toHaveCount(0);
});
