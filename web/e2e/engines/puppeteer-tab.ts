import { launch, type ElementHandle, type LaunchOptions } from 'puppeteer-core';
import { HOST } from '../../../scripts/lib/ports';
import { BROWSER_ENVIRONMENT, type Size, type Tab } from './tab';

// In both, no other host resolves, for a page or for the browser itself.
export const CHROMIUM: LaunchOptions = {
  executablePath: process.env.PASTIME_BROWSER,
  args: [
    `--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE ${HOST}`,
    '--no-proxy-server',
    '--disable-gpu',
    '--disable-component-update',
    '--accept-lang=en-US',
    // As Playwright does: the sandbox starts neither as root nor in most containers.
    '--no-sandbox',
  ],
};

export const FIREFOX: LaunchOptions = {
  browser: 'firefox',
  executablePath: process.env.PASTIME_FIREFOX,
  extraPrefsFirefox: {
    'network.dns.disabled': true,
    'network.proxy.type': 0,
    'network.captive-portal-service.enabled': false,
    'intl.accept_languages': 'en-US',
  },
};

/** Firefox hands over a logged Error without its message. */
function logErrorsAsText(): void {
  const log = console.error;
  console.error = (...parts: unknown[]) => log(parts.join(' '));
}

export async function openPuppeteerTab(options: LaunchOptions, size: Size): Promise<Tab> {
  const browser = await launch({ ...options, defaultViewport: size, env: BROWSER_ENVIRONMENT });
  const page = await browser.newPage();
  await page.evaluateOnNewDocument(logErrorsAsText);
  const errors: string[] = [];
  page.on('pageerror', (thrown) => errors.push(String(thrown)));
  page.on('console', (message) => {
    if (message.type() === 'error') errors.push(`${message.text()} ${message.location().url}`);
  });
  const find = (xpath: string) => page.locator(`xpath/${xpath}`);
  const findInput = (xpath: string) =>
    find(xpath).waitHandle() as Promise<ElementHandle<HTMLInputElement>>;

  return {
    goto: async (url) => void (await page.goto(url)),
    async click(xpath) {
      // Clear of the fixed bars, which would take the click.
      await find(xpath)
        .map((node) => node.scrollIntoView({ block: 'center' }))
        .wait();
      await find(xpath).click();
    },
    async fill(xpath, keys) {
      const input = await findInput(xpath);
      await input.evaluate((node) => node.select());
      await input.type(keys);
    },
    choose: (xpath, value) => find(xpath).fill(value),
    attach: async (xpath, file) => (await findInput(xpath)).uploadFile(file),
    evaluate: (script, argument = '') => page.evaluate(script, argument),
    screenshot: () => page.screenshot(),
    errors: () => Promise.resolve(errors),
    close: () => browser.close(),
  };
}
