import { SITE } from '@domain/site';
import { canonicalTimeZone } from '@domain/time/time-zone';
import { useHydrated } from './use-hydrated';

let zone: string | undefined;

/** Looked up once: that takes longer than drawing a card. */
export function browserTimeZone(): string {
  zone ??=
    canonicalTimeZone(new Intl.DateTimeFormat().resolvedOptions().timeZone) ?? SITE.defaultTimeZone;
  return zone;
}

/** Undefined in HTML from a server. */
export function useViewerTimeZone(): string | undefined {
  return useHydrated() ? browserTimeZone() : undefined;
}
