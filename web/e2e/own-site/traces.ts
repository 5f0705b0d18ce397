import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { DEFAULT_ACCENT } from '../../../functions/src/domain/site-settings/default-accent';
import { inRoot } from '../../../scripts/lib/folders';
import { SITE } from '../support/backend';
import { expect } from '../support/test';

const { light, dark, mark, hero, veil, hue } = DEFAULT_ACCENT;
const HEX = [light, dark].flatMap(({ main, hover, mailWash }) => [main, hover, mailWash]);
const asRgb = (hex: string) => hex.match(/\w\w/g)?.map((digits) => parseInt(digits, 16)) ?? [];

const TRACES = [
  'pastime',
  ...[...HEX, dark.onMain, ...mark].flatMap((hex) => [hex, asRgb(hex).join(' ')]),
  ...hero,
  veil,
  `) ${hue})`,
];

/** What this text holds of the default name and accent. */
export function tracesIn(text: string): string[] {
  const plain = text.toLowerCase().replace(/, ?/g, ' ');
  return TRACES.filter((trace) => plain.includes(trace));
}

/** Looks at the markup, the title, and the styles that scripts have added. */
export async function expectNoTraces(page: Page): Promise<void> {
  const rules = await page.evaluate(() =>
    [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules].map((rule) => rule.cssText)),
  );
  expect.soft(tracesIn((await page.content()) + rules.join()), page.url()).toEqual([]);
}

/** Whether a picture is served, and is another than the one that the source has at this path. */
export async function isOwnPicture(path: string): Promise<boolean> {
  const reply = await fetch(SITE + path);
  const served = Buffer.from(await reply.arrayBuffer());
  return reply.ok && !served.equals(readFileSync(inRoot(`web/public${path}`)));
}
