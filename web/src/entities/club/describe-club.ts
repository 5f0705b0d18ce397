import type { Club } from '@domain/clubs/club';
import type { Translate } from '@domain/language/messages';

/** One line under a club's name: its city, its size, and how to get in. */
export function describeClub({ cityName, memberCount, joining }: Club, t: Translate): string {
  // On a phone the line wraps, which must not part the number from its noun.
  const size = t('clubs.memberCount', { count: memberCount }).replaceAll(' ', '\u00a0');
  return [cityName, size, t(`clubs.joining.${joining}`)].filter(Boolean).join(' · ');
}
