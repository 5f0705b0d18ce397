import type { Page, Request } from '@playwright/test';

/** Drops the page's next request to such an address, as a failing network would. */
export async function dropNext(page: Page, url: string): Promise<void> {
  await page.route(url, (route) => route.abort(), { times: 1 });
}

/** Lets the page's next request to such an address reach the server, and drops the reply. */
export async function loseNextReply(page: Page, url: string): Promise<void> {
  await page.route(url, (route) => route.fetch().then(() => route.abort()), { times: 1 });
}

/** Answers the page's next request to such an address in the server's stead. */
export async function answerNext(
  page: Page,
  url: string,
  status: number,
  json: object,
): Promise<void> {
  await page.route(url, (route) => route.fulfill({ status, json }), { times: 1 });
}

/** Holds the page's requests to such an address, until the function it returns is called. */
export async function hold(page: Page, url: string | RegExp): Promise<() => void> {
  let release: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(url, (route) => released.then(() => route.continue()));
  return () => release();
}

/** The page's writes to the API from now on. */
export function recordWrites(page: Page): Request[] {
  const writes: Request[] = [];
  page.on('request', (request) => {
    if (request.url().includes('/api/') && request.method() !== 'GET') writes.push(request);
  });
  return writes;
}
