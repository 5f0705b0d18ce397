import { writeFile } from 'node:fs/promises';
import { expect, test } from '@playwright/test';
import type { Tab } from './tab';

export const button = (name: string): string =>
  `//main//button[normalize-space()="${name}"] | //*[@role="dialog"]//button[normalize-space()="${name}"]`;

export const field = (name: string): string => `//main//*[@name="${name}"]`;

export const labelled = (label: string): string => `//*[@aria-label="${label}"]`;

export async function fill(tab: Tab, values: Record<string, string>): Promise<void> {
  for (const [name, value] of Object.entries(values)) await tab.fill(field(name), value);
}

function shownText(xpath: string): string {
  const node = document.evaluate(xpath, document).iterateNext();
  return node instanceof HTMLElement ? node.innerText.replace(/\s+/g, ' ') : '';
}

export async function expectText(tab: Tab, xpath: string, text: string | RegExp): Promise<void> {
  await expect.poll(() => tab.evaluate(shownText, xpath), xpath).toMatch(text);
}

function picturesNotShown(): string[] {
  const inView = ({ top, bottom, left, right }: DOMRect) =>
    bottom > 0 && top < innerHeight && right > 0 && left < innerWidth;
  return [...document.images]
    .filter((image) => inView(image.getBoundingClientRect()))
    .filter((image) => !image.complete || image.naturalWidth === 0)
    .map((image) => image.src);
}

/** Checks that the pictures in view have loaded and that nothing sticks out, and keeps a screenshot. */
export async function expectWhole(tab: Tab, name: string): Promise<void> {
  await expect.poll(() => tab.evaluate(picturesNotShown), `pictures of ${name}`).toEqual([]);
  const overhang = () =>
    document.documentElement.scrollWidth - document.documentElement.clientWidth;
  await expect.poll(() => tab.evaluate(overhang), `sideways scroll of ${name}`).toBe(0);
  await writeFile(test.info().outputPath(`${name}.png`), await tab.screenshot());
}
