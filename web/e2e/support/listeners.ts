import type { Page, Request } from '@playwright/test';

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
