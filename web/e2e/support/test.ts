import { test as base, expect, type BrowserContextOptions, type Page } from '@playwright/test';
import { trackLeftovers } from './listeners';
import { sessionOf, type Member } from './members';

export { expect };

export const PHONE = { width: 390, height: 844 };

/** What the console says of a request that was refused with this status. */
export const refusedWith = (status: number): RegExp => new RegExp(`status of ${status}`);

/** What it says of requests that got no answer. */
export const NO_ANSWER = /net::ERR_|Could not reach Cloud Firestore/;

/**
 * Firestore's SDK closes its stream with a beacon whenever the user changes, and the emulator now
 * and then refuses it. No page can read a beacon's reply, so only the console hears of it.
 */
export const REFUSED_GOODBYE: RegExp =
  /status of 400 .*\/(Listen|Write)\/channel\?.*&TYPE=terminate&/;

interface OpenOptions extends BrowserContextOptions {
  /** Who is signed in; nobody by default. */
  as?: Member;
  /** Runs before the page loads. */
  prepare?: (page: Page) => unknown;
}

interface Fixtures {
  /** Opens a path in a browser of its own. */
  open: (path: string, options?: OpenOptions) => Promise<Page>;
  /** Any error that a page logs or throws fails the test, unless it matches one added here. */
  expectedErrors: RegExp[];
}

/** A page from the server shows its buttons before they work, so a test must not press one yet. */
function waitForAppOnEachLoad(page: Page): void {
  const app = page.locator(
    'html[data-ready]:not(:has([data-early-booking])), html:not(:has(#first-view))',
  );
  for (const method of ['goto', 'reload'] as const) {
    const load = page[method].bind(page);
    page[method] = async (...args) => {
      const response = await load(...args);
      if (!args.some((options) => options?.waitUntil)) await app.waitFor({ state: 'attached' });
      return response;
    };
  }
}

export const test = base.extend<Fixtures>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
  expectedErrors: ({}, provide) => provide([REFUSED_GOODBYE]),

  open: async ({ browser, expectedErrors }, provide) => {
    const errors: string[] = [];
    const leftovers: (() => Promise<void>)[] = [];

    await provide(async (path, { as, prepare, ...options } = {}) => {
      const storageState = as && (await sessionOf(as));
      const context = await browser.newContext({ storageState, ...options });
      leftovers.push(trackLeftovers(context));
      context.on('weberror', (thrown) => errors.push(String(thrown.error().stack)));
      context.on('console', (message) => {
        if (message.type() === 'error') errors.push(`${message.text()} ${message.location().url}`);
      });

      const page = await context.newPage();
      if (options.javaScriptEnabled !== false) waitForAppOnEachLoad(page);
      await prepare?.(page);
      await page.goto(path);
      return page;
    });

    const unexpected = errors.filter((error) => !expectedErrors.some((each) => each.test(error)));
    await Promise.all(browser.contexts().map((context) => context.close()));
    for (const remove of leftovers) await remove();
    expect(unexpected, 'errors in the console').toEqual([]);
  },
});
