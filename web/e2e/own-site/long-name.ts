import type { Page } from '@playwright/test';
import { DESKTOP } from '../support/accessibility';
import { expect } from '../support/test';

/** The header's controls that begin before the one to their left has ended. */
const overlapping = (page: Page) =>
  page
    .getByRole('banner')
    .locator('a:visible, button:visible')
    .evaluateAll((controls) =>
      controls
        .filter((control, index) => {
          const before = controls[index - 1]?.getBoundingClientRect().right ?? 0;
          return control.getBoundingClientRect().left < before - 0.5;
        })
        .map((control) => control.ariaLabel ?? control.textContent),
    );

async function expectAllToFit(page: Page): Promise<void> {
  for (const width of [DESKTOP.width, 1024, 320]) {
    await page.setViewportSize({ ...DESKTOP, width });
    await expect.poll(() => overlapping(page), `the header at ${width} px`).toEqual([]);
    await expect
      .poll(() => page.evaluate(() => document.documentElement.scrollWidth), `at ${width} px`)
      .toBeLessThanOrEqual(width);
  }
}

/** Holds a member's page to each width with the wide logo, then with a square one and the name. */
export async function expectRoomForName(page: Page, name: string): Promise<void> {
  const [header, footer] = [page.getByRole('banner'), page.getByRole('contentinfo')];
  await expect(header.getByRole('link', { name: 'Dashboard' })).toBeVisible();
  await expectAllToFit(page);

  // The markup of a square logo, which would otherwise take a second build.
  await page.getByRole('img', { name }).evaluateAll((logos, text) => {
    for (const logo of logos) {
      Object.assign(logo, { alt: '', width: 36 });
      logo.after(Object.assign(document.createElement('span'), { textContent: text }));
    }
  }, name);
  await expectAllToFit(page);
  await expect(header.getByRole('link', { name })).toBeInViewport();
  await expect(header.getByText(name)).not.toBeInViewport();
  await footer.getByRole('link', { name }).scrollIntoViewIfNeeded();
  await expect(footer.getByText(name, { exact: true })).toBeInViewport({ ratio: 0.99 });
  await page.setViewportSize(DESKTOP);
}
