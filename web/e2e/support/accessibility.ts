import { readFileSync } from 'node:fs';
import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { expect, PHONE } from './test';

const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

export const DESKTOP = { width: 1440, height: 900 };
const BUTTONS = '.MuiButton-root, [role="tab"]';
const NARROWEST = { width: 320, height: 640 };

/** Contrast cannot be judged halfway through a fade, and with reduced motion there is none. */
async function showTheme(page: Page, theme: string): Promise<void> {
  const fades = await page.evaluate((wanted) => {
    document.documentElement.dataset.theme = wanted;
    return document
      .getAnimations()
      .filter((each) => each instanceof CSSTransition && each.transitionProperty.endsWith('color'));
  }, theme);
  expect(fades, 'colours that fade').toHaveLength(0);
}

const AXE = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');

/** The builder would send and parse a megabyte of axe twice for every check. */
async function loadAxeOnce(page: Page): Promise<() => AxeBuilder> {
  for (const frame of page.frames())
    if (!(await frame.evaluate(() => 'axe' in window))) await frame.evaluate(AXE);
  return () => new AxeBuilder({ page, axeSource: 'undefined' });
}

async function violations(axe: AxeBuilder): Promise<string[]> {
  const results = await axe.setLegacyMode().analyze();
  return results.violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  );
}

/** Text may break anywhere so that nothing overflows, which lets a squeezed label split a word. */
function splitWords(labels: string): string[] {
  const range = document.createRange();
  const texts = [...document.querySelectorAll(labels)]
    .flatMap((control) => [...control.childNodes])
    .filter((node) => node instanceof Text);
  return texts.flatMap((text) =>
    [...text.data.matchAll(/(?<!\S)\p{L}{2,20}(?!\S)/gu)]
      .filter(({ 0: word, index }) => {
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        return new Set([...range.getClientRects()].map(({ top }) => top)).size > 1;
      })
      .map(([word]) => word),
  );
}

/** Narrows the page to 320 px, at which nothing may scroll sideways or split a label's word. */
export async function expectToFit(page: Page, labels = BUTTONS): Promise<void> {
  await page.setViewportSize(NARROWEST);
  await expect
    .poll(() => page.evaluate(() => document.documentElement.scrollWidth), page.url())
    .toBeLessThanOrEqual(NARROWEST.width);
  await expect.poll(() => page.evaluate(splitWords, labels), page.url()).toEqual([]);
}

/** Holds what the page shows now to WCAG 2.2 AA in both themes, at each size, and to 320 px. */
export async function expectAccessible(page: Page, sizes = [DESKTOP, PHONE]): Promise<void> {
  const original = page.viewportSize() ?? DESKTOP;
  const options = { resultTypes: ['violations' as const] };
  const axe = await loadAxeOnce(page);

  for (const size of sizes) {
    await page.setViewportSize(size);
    const where = `${page.url()} at ${size.width} px`;
    await showTheme(page, 'light');
    const everyRule = axe().options(options).withTags(WCAG_22_AA);
    expect.soft(await violations(everyRule), `${where}, light`).toEqual([]);

    // A theme changes nothing but colours.
    await showTheme(page, 'dark');
    const colourRules = axe().options(options).withRules(['color-contrast', 'link-in-text-block']);
    expect.soft(await violations(colourRules), `${where}, dark`).toEqual([]);
  }

  await expectToFit(page);
  await page.setViewportSize(original);
}
