import { hold } from './support/faults';
import { allowListeners, denyListeners } from './support/listeners';
import { button, heading, link, main } from './support/screen';
import { expect, PHONE, test } from './support/test';

test('each link of the header opens its page at the top, with its title', async ({ open }) => {
  const page = await open('/', { viewport: { width: 1440, height: 500 } });
  await expect(page).toHaveTitle('Pastime | Home');
  for (const [name, path, title] of [
    ['Discover', '/discover', 'Discover'],
    ['All Groups', '/all-group', 'All Group'],
    ['Categories', '/categories', 'Categories'],
    ['Clubs', '/clubs', 'Clubs'],
    ['About Us', '/about-us', 'About Us'],
    ['Contact', '/contact', 'Contact Us'],
    ['Sign In', '/sign-in', 'Sign In'],
    ['Home', '/', 'Home'],
  ] as const) {
    await page.getByText(`© ${new Date().getFullYear()} Pastime`).scrollIntoViewIfNeeded();
    await link(page.getByRole('banner'), name).click();
    await expect(page).toHaveURL(path);
    await expect(page).toHaveTitle(`Pastime | ${title}`);
    await expect.poll(() => page.evaluate(() => window.scrollY)).toBe(0);
  }
  await expect(page.getByRole('contentinfo').locator('a[href^="https://"]')).toHaveCount(3);
});

test('on a phone the links are in a drawer, which closes on choosing one', async ({ open }) => {
  const page = await open('/categories', { viewport: PHONE });
  await button(page, 'Open menu').click();
  const drawer = page.getByRole('dialog');
  await expect(link(drawer, 'Sign In')).toBeVisible();
  await link(drawer, 'About Us').click();
  await expect(drawer).toBeHidden();
  await expect(main(page)).toContainText(/real-time booking/i);
  await expect(heading(page, 'Our Team')).toBeVisible();
});

test('an unknown address is not found', async ({ open, expectedErrors }) => {
  expectedErrors.push(/status of 404.*\d\/nowhere/);
  const page = await open('/dashboard/nowhere');
  await expect(heading(page, '404')).toBeVisible();
  expect((await page.goto('/nowhere/at/all'))?.status()).toBe(404);
  await expect(heading(page, '404')).toBeVisible();
  await expect(main(page)).toContainText("We couldn't find what you're looking for.");
  await link(page, 'Go Back Home').click();
  await expect(page).toHaveURL('/');
});

test('the theme is light until chosen, then set before the app has loaded', async ({ open }) => {
  const page = await open('/about-us', { colorScheme: 'dark' });
  const root = page.locator('html');
  await expect(root).toHaveAttribute('data-theme', 'light');
  await button(page, 'Switch to dark theme').click();
  await expect(root).toHaveAttribute('data-theme', 'dark');
  expect(await page.evaluate(() => localStorage.getItem('theme'))).toBe('dark');

  await page.route('**/assets/*.js', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: '' }),
  );
  await page.reload();
  await expect(root).toHaveAttribute('data-theme', 'dark');
  await expect(main(page)).toBeHidden();
});

test('the hero moves on by itself, by hand, and round again', async ({ open }) => {
  const page = await open('/', { reducedMotion: 'no-preference' });
  const slide = page.getByRole('region', { name: 'Highlights' }).getByRole('heading');
  // Once the slide has stopped: one that is still moving takes no orders.
  const expectSlide = async (title: string): Promise<void> => {
    await expect(slide).toHaveText(title);
    await slide.click({ trial: true });
  };

  await expect(slide).toHaveText('Find Your People');
  await button(page, 'Pause slides').click();
  await slide.click({ trial: true });
  await button(page, 'Go to slide 3').click();
  await expectSlide('Make Time for What You Love');
  await button(page, 'Next slide').click();
  await expectSlide('Start Something You Love');
  await expect(link(page, 'See All Group')).toHaveAttribute('href', '/all-group');
  await button(page, 'Previous slide').click();
  await expectSlide('Make Time for What You Love');
  await button(page, 'Play slides').click();
  await expect(slide).toHaveText('Start Something You Love');
});

test('with less motion the hero goes round by hand, and by itself only when asked', async ({
  open,
}) => {
  const page = await open('/', { viewport: PHONE });
  const slide = page.getByRole('region', { name: 'Highlights' }).getByRole('heading');
  await expect(button(page, 'Play slides')).toBeVisible();
  for (const title of [
    'Find Your People',
    'Make Time for What You Love',
    'Start Something You Love',
  ]) {
    await button(page, 'Next slide').click();
    await expect(slide).toHaveText(title);
  }
  await button(page, 'Play slides').click();
  await expect(slide).toHaveText('Find Your People');
  await expect(slide).toHaveText('Make Time for What You Love');
});

test('Home has six categories, ten stories that pause, and one open answer', async ({ open }) => {
  const page = await open('/', { reducedMotion: 'no-preference', prepare: denyListeners });
  await expect(heading(page, 'The groups could not be loaded')).toBeVisible();
  await allowListeners(page);
  await button(page, 'Try again').click();
  await expect(heading(page, 'The groups could not be loaded')).toBeHidden();

  await expect(main(page).locator('a[href^="/categories/"]')).toHaveCount(6);
  await expect(link(page, 'View All Category')).toHaveAttribute('href', '/categories');

  const strip = main(page)
    .getByRole('group')
    .filter({ has: page.getByRole('figure') });
  await expect(strip.getByRole('figure')).toHaveCount(10);
  await expect(strip.locator('> *').first()).toHaveCSS('animation-play-state', 'running');
  await strip.hover();
  await expect(strip.locator('> *').first()).toHaveCSS('animation-play-state', 'paused');

  const questions = main(page).getByRole('button', { name: /\?$/ });
  await expect(questions).toHaveCount(3);
  await questions.last().click();
  await expect(questions.last()).toHaveAttribute('aria-expanded', 'true');
  await expect(main(page).getByRole('button', { expanded: true })).toHaveCount(1);
});

test("a spinner stands in while a page's code loads", async ({ open }) => {
  const page = await open('/categories');
  await expect(page).toHaveTitle('Pastime | Categories');
  const release = await hold(page, '**/assets/about-*.js');
  await link(page.getByRole('banner'), 'About Us').click();
  await expect(main(page).getByRole('progressbar')).toBeVisible();
  release();
  await expect(heading(page, 'Our Team')).toBeVisible();
});
