import { writeFile } from 'node:fs/promises';
import { test as base, expect } from '@playwright/test';
import { SITE } from '../support/backend';
import { REFUSED_GOODBYE } from '../support/test';
import { CHROMIUM, FIREFOX, openPuppeteerTab } from './puppeteer-tab';
import type { OpenTab, Size, Tab } from './tab';
import { openWebKitTab } from './webkit-tab';

const ENGINES = {
  chromium: (size) => openPuppeteerTab(CHROMIUM, size),
  firefox: (size) => openPuppeteerTab(FIREFOX, size),
  webkit: openWebKitTab,
} satisfies Record<string, OpenTab>;

interface Fixtures {
  /** Opens an address in a browser of its own. Any error that it logs or throws fails the test. */
  open: (address: string, size: Size) => Promise<Tab>;
}

/** A page from the server shows its buttons before they work, so this waits for the app. */
export async function visit(tab: Tab, address: string): Promise<void> {
  await tab.goto(new URL(address, SITE).href);
  const isReady = () =>
    tab.evaluate(() =>
      document.documentElement.matches('[data-ready]:not(:has([data-early-booking]))'),
    );
  await expect.poll(isReady, `the app at ${address}`).toBe(true);
}

export const test = base.extend<Fixtures>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
  open: async ({}, provide, info) => {
    const tabs: Tab[] = [];
    await provide(async (address, size) => {
      const tab = await ENGINES[info.project.name as keyof typeof ENGINES](size);
      tabs.push(tab);
      await visit(tab, address);
      expect(await tab.evaluate(() => navigator.language)).toBe('en-US');
      return tab;
    });

    const errors: string[] = [];
    try {
      for (const [index, tab] of tabs.entries()) {
        errors.push(...(await tab.errors()));
        if (info.status === 'passed') continue;
        await writeFile(info.outputPath(`failed-${index + 1}.png`), await tab.screenshot());
      }
    } finally {
      await Promise.all(tabs.map((tab) => tab.close()));
    }
    const unexpected = errors.filter((error) => !REFUSED_GOODBYE.test(error));
    expect(unexpected, 'errors in the console').toEqual([]);
  },
});
