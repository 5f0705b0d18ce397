import { expect, type Page } from '@playwright/test';
import { uniqueWord } from './backend';
import { updateGroup, type TestGroup } from './groups';
import { main } from './screen';

const MINUTE = 60_000;

/** Starts the page's clock ten minutes before a moment. */
export const shortlyBefore = (moment: number) => (page: Page) =>
  page.clock.install({ time: moment - 10 * MINUTE });

/**
 * Waits until Firestore has answered these pages, by adding a word to the name of a group that they
 * show. A clock that jumps any sooner runs out Firestore's time to connect, which logs an error.
 */
export async function waitUntilLive(pages: Page[], group: TestGroup): Promise<void> {
  const groupName = `${group.name} ${uniqueWord()}`;
  await updateGroup(group, { groupName });
  for (const page of pages) await expect(main(page)).toContainText(groupName);
}

/** Lets the last minute before a moment go by, on a page that is live. */
export async function passMoment(page: Page, moment: number): Promise<void> {
  await page.clock.setSystemTime(moment - MINUTE);
  await page.clock.fastForward(MINUTE);
}
