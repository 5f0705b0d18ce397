import { expect } from '@playwright/test';
import { By, type WebDriver, type WebElement } from 'selenium-webdriver';
import type { Size, Tab } from './tab';
import { startWebKit } from './webkit-driver';

/** The toolbar keeps the window from getting much narrower. It is still a phone's layout. */
const NARROWEST = 460;

/** WebDriver sizes the window, and the toolbar takes some of its height. */
async function resize(driver: WebDriver, size: Size): Promise<void> {
  const width = Math.max(size.width, NARROWEST);
  const bar = await driver.executeScript<number>('return outerHeight - innerHeight');
  await driver
    .manage()
    .window()
    .setRect({ width, height: size.height + bar });
  await expect.poll(() => driver.executeScript('return innerWidth')).toBe(width);
}

/** WebKit's driver cannot read the console, so the page notes its errors where they outlast it. */
function noteErrors(): void {
  const note = (...parts: unknown[]) =>
    sessionStorage.setItem(
      'errors',
      `${sessionStorage.getItem('errors') ?? ''}${parts.join(' ')}\n`,
    );
  addEventListener('error', ({ message, filename }) => note(message, filename));
  addEventListener('unhandledrejection', ({ reason }) => note(reason));
  addEventListener('securitypolicyviolation', ({ blockedURI }) => note('CSP:', blockedURI));
  console.error = note;
}

const notedErrors = () => sessionStorage.getItem('errors')?.trim().split('\n') ?? [];

export async function openWebKitTab(size: Size): Promise<Tab> {
  const { driver, screenshot, stop } = await startWebKit();
  await resize(driver, size).catch((error: unknown) => stop().then(() => Promise.reject(error)));

  /** Tries until the element is there and takes it, as Playwright does. */
  const act = (xpath: string, action: (element: WebElement) => Promise<void>) =>
    expect(async () => {
      const element = await driver.findElement(By.xpath(xpath));
      expect(await element.isEnabled(), 'enabled').toBe(true);
      await driver.executeScript('arguments[0].scrollIntoView({ block: "center" })', element);
      await action(element);
    }, xpath).toPass({ timeout: 30_000 });

  return {
    async goto(url) {
      await driver.get(url);
      await driver.executeScript(noteErrors);
    },
    click: (xpath) => act(xpath, (element) => element.click()),
    fill: (xpath, keys) =>
      act(xpath, async (element) => {
        await driver.executeScript('arguments[0].focus(); arguments[0].select()', element);
        await element.sendKeys(keys);
      }),
    choose: (xpath, value) =>
      act(`${xpath}//option[@value="${value}"]`, (element) => element.click()),
    attach: (xpath, file) => act(xpath, (element) => element.sendKeys(file)),
    evaluate: (script, argument = '') => driver.executeScript(script, argument),
    screenshot,
    errors: () => driver.executeScript(notedErrors),
    close: stop,
  };
}
