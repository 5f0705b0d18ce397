import type { Language } from '@domain/language/language';

const LISTED = 4;

/** "A, B and C", and "A, B and 9 more" if so many are left out. */
export function joinList(items: string[], more: number, { t, locale }: Language): string {
  const parts = more > 0 ? [...items, t('list.more', { count: more })] : items;
  // Given as two parts, so that American English puts no comma before its "and".
  const halves = [parts.slice(0, -1).join(', '), ...parts.slice(-1)].filter(Boolean);
  return new Intl.ListFormat(locale).format(halves);
}

/** All of a short list, or the first few and how many more. */
export function listOf(items: string[], language: Language): string {
  const named = items.length > LISTED + 1 ? items.slice(0, LISTED) : items;
  return joinList(named, items.length - named.length, language);
}
