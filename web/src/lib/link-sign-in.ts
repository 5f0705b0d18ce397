import { useSyncExternalStore } from 'react';
import { MINUTE } from '@domain/time/instant';
import { tryStorage } from './session';

/**
 * A token does not say whether a link or a password signed in. In localStorage, because the link
 * opens in a new tab.
 */
const KEY = 'link-sign-in';

/** Within the five minutes for which the API and Auth take a sign-in for recent. */
const FRESH_MS = 4 * MINUTE;

export function noteLinkSignIn(uid: string): void {
  tryStorage(() => localStorage.setItem(KEY, `${Date.now()} ${uid}`));
}

export function hasFreshLinkSignIn(uid: string): boolean {
  const [at, who] = tryStorage(() => localStorage.getItem(KEY))?.split(' ') ?? [];
  return who === uid && Math.abs(Date.now() - Number(at)) < FRESH_MS;
}

function everySecond(onTick: () => void): () => void {
  const timer = window.setInterval(onTick, 1_000);
  return () => window.clearInterval(timer);
}

/** The same, as it runs out or another tab renews it. */
export function useFreshLinkSignIn(uid: string): boolean {
  return useSyncExternalStore(everySecond, () => hasFreshLinkSignIn(uid));
}
