import { useSyncExternalStore } from 'react';
import { SITE } from '@domain/site';
import { canonicalTimeZone } from '@domain/time-zone';

export function browserTimeZone(): string {
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  return canonicalTimeZone(timeZone) ?? SITE.defaultTimeZone;
}

const neverChanges = () => () => undefined;

/** Undefined in HTML from a server, which is the same for everyone. */
export function useViewerTimeZone(): string | undefined {
  return useSyncExternalStore(neverChanges, browserTimeZone, () => undefined);
}
