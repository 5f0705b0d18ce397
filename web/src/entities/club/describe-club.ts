import type { Club } from '@domain/clubs/club';
import type { Translate } from '@domain/language/messages';

/** One line under a club's name: its city, its size, and how to get in. */
export function describeClub({ cityName, memberCount, joining }: Club, t: Translate): string {
  return [cityName, t('clubs.memberCount', { count: memberCount }), t(`clubs.joining.${joining}`)]
    .filter(Boolean)
    .join(' · ');
}
