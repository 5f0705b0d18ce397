import type { BrowserContext, Page, Request } from '@playwright/test';

export const LISTEN_CHANNEL = /Firestore\/Listen\/channel/;

interface ListenMessage {
  addTarget?: { targetId: number };
  removeTarget?: number;
}

function messagesIn(request: Request): ListenMessage[] {
  return [...new URLSearchParams(request.postData() ?? '')]
    .filter(([name]) => name.endsWith('__data__'))
    .map(([, json]) => JSON.parse(json) as ListenMessage);
}

/** Follows what the page tells Firestore. The result lists its open listeners, as JSON. */
export function trackListeners(page: Page): () => string[] {
  const open = new Map<number, string>();
  page.on('request', (request) => {
    if (!LISTEN_CHANNEL.test(request.url())) return;
    for (const { addTarget, removeTarget } of messagesIn(request)) {
      if (addTarget) open.set(addTarget.targetId, JSON.stringify(addTarget));
      if (removeTarget) open.delete(removeTarget);
    }
  });
  return () => [...open.values()];
}

/**
 * The emulator keeps the listeners of a page that has gone, and runs them again on every write, so
 * each test would slow all later ones. The result removes those of a context that has closed.
 */
export function trackLeftovers(context: BrowserContext): () => Promise<void> {
  const channels = new Map<string, string>();
  const targets = new Set<number>();
  let sent = 0;
  context.on('request', (request) => {
    if (!LISTEN_CHANNEL.test(request.url())) return;
    const { origin, pathname, searchParams } = new URL(request.url());
    const id = searchParams.get('SID');
    if (id) channels.set(id, origin + pathname);
    for (const { addTarget } of messagesIn(request)) {
      sent += 1;
      if (addTarget) targets.add(addTarget.targetId);
    }
  });

  return async () => {
    // A channel skips as many messages as it has had already, so the first are only padding.
    const removals = [...Array<number>(sent).fill(0), ...targets];
    const body = new URLSearchParams({ count: String(removals.length), ofs: '0' });
    for (const [index, removeTarget] of removals.entries())
      body.set(`req${index}___data__`, JSON.stringify({ removeTarget }));
    for (const [SID, url] of channels) {
      const query = new URLSearchParams({ VER: '8', SID, RID: '1' });
      // One that its page has ended refuses this, and cannot be emptied any more.
      await fetch(`${url}?${query}`, { method: 'POST', body });
    }
  };
}

/** Makes the page's listeners fail, by renaming their collections to one that the rules deny. */
export async function denyListeners(page: Page): Promise<void> {
  await page.route(LISTEN_CHANNEL, (route) =>
    route.continue({
      postData: route
        .request()
        .postData()
        ?.replace(/groups|bookings|users/g, 'denied'),
    }),
  );
}

export async function allowListeners(page: Page): Promise<void> {
  await page.unroute(LISTEN_CHANNEL);
}
