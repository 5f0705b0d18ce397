import type { Translate } from '@domain/language/messages';

const LISTED = 4;

/** "A, B and C", or the first few and how many more. */
export function listOf(items: string[], t: Translate): string {
  const more = items.length - LISTED;
  const named = more > 1 ? [...items.slice(0, LISTED), t('list.more', { count: more })] : items;
  const [others, last = ''] = [named.slice(0, -1).join(', '), named.at(-1)];
  return others ? t('list.and', { others, last }) : last;
}
