import type { BrowserContext, Page, Request } from '@playwright/test';
import { FIRESTORE } from './backend';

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

const CHANNEL = new URL('/google.firestore.v1.Firestore/Listen/channel', FIRESTORE).href;

/**
 * The emulator keeps the listeners of a page that has gone, and runs them again on every write, so
 * each test would slow all later ones. The result removes those of a context that has closed.
 * A channel that has already ended refuses that, and its listeners stay.
 */
export function trackLeftovers(context: BrowserContext): () => Promise<void> {
  const sessions = new Set<string>();
  const targets = new Set<number>();
  let sent = 0;
  context.on('request', (request) => {
    if (!request.url().startsWith(CHANNEL)) return;
    const session = new URL(request.url()).searchParams.get('SID');
    if (session) sessions.add(session);
    for (const { addTarget } of messagesIn(request)) {
      sent += 1;
      if (addTarget) targets.add(addTarget.targetId);
    }
  });

  return async () => {
    // A channel skips as many messages as it has had already. No listener has the padding's id 0.
    const removals = [...Array<number>(sent).fill(0), ...targets];
    const body = new URLSearchParams({ count: String(removals.length), ofs: '0' });
    for (const [index, removeTarget] of removals.entries())
      body.set(`req${index}___data__`, JSON.stringify({ removeTarget }));
    for (const SID of sessions) {
      const url = `${CHANNEL}?${new URLSearchParams({ VER: '8', SID, RID: '1' })}`;
      // This only saves time, so it must not fail a test.
      await fetch(url, { method: 'POST', body, signal: AbortSignal.timeout(5_000) }).catch(
        console.warn,
      );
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
