import { useEffect, useSyncExternalStore } from 'react';

/** Long enough for a working connection to answer, so that the notice does not flicker. */
const PATIENCE_MS = 3_000;

const cutOff = new Set<object>();
const changes = new EventTarget();

/**
 * Lets one listener report whether the server answers it. The browser alone would not know: it
 * counts a network that leads nowhere as being online.
 */
export function trackReach(): (reached: boolean) => void {
  let timer: number | undefined;
  return function report(reached) {
    if (reached) {
      window.clearTimeout(timer);
      timer = undefined;
      if (cutOff.delete(report)) changes.dispatchEvent(new Event('change'));
      return;
    }
    timer ??= window.setTimeout(() => {
      cutOff.add(report);
      changes.dispatchEvent(new Event('change'));
    }, PATIENCE_MS);
  };
}

function subscribe(onChange: () => void): () => void {
  const subscription = new AbortController();
  const { signal } = subscription;
  changes.addEventListener('change', onChange, { signal });
  window.addEventListener('online', onChange, { signal });
  window.addEventListener('offline', onChange, { signal });
  return () => subscription.abort();
}

export function useConnectionLost(): boolean {
  return useSyncExternalStore(
    subscribe,
    () => !navigator.onLine || cutOff.size > 0,
    () => false,
  );
}

export function useRetryWhenOnline(failed: boolean, retry: () => void): void {
  useEffect(() => {
    if (!failed) return;
    window.addEventListener('online', retry);
    return () => window.removeEventListener('online', retry);
  }, [failed, retry]);
}
