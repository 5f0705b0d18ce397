import type { Page } from '@playwright/test';

/** Runs in the page, and keeps all that Firestore's listen channel says. */
const TAP = `
  window.heard = '';
  const plainFetch = window.fetch;
  window.fetch = async (...args) => {
    const response = await plainFetch(...args);
    if (response.url.includes('/Listen/channel')) {
      const keep = new WritableStream({ write: (text) => void (window.heard += text) });
      response.clone().body.pipeThrough(new TextDecoderStream()).pipeTo(keep).catch(() => {});
    }
    return response;
  };`;

/** Taps a page before it loads. The result counts its reads so far, as Firestore bills them. */
export async function meterPage(page: Page): Promise<() => Promise<number>> {
  await page.addInitScript(TAP);
  let counts = 0;
  page.on('request', (request) => {
    if (request.method() === 'POST' && request.url().includes(':runAggregationQuery')) counts += 1;
  });

  return async () => {
    const heard = (await page.evaluate<string>('heard')).replace(/\s+/g, '');
    const targets = (pattern: RegExp) => [...heard.matchAll(pattern)].map(([, id]) => id);
    const documents = targets(/"documentChange":.*?"targetIds":\[(\d+)/g);
    const opened = targets(/"targetChangeType":"ADD","targetIds":\[(\d+)/g);
    // A listener that finds nothing costs one read.
    return documents.length + opened.filter((id) => !documents.includes(id)).length + counts;
  };
}
