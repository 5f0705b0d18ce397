import type { Club } from '@domain/clubs/club';
import type { Translate } from '@domain/language/messages';

/** Who sees a group that is not public, once it is in this club. */
export function describeAudience(
  club: Pick<Club, 'joining'> | null | undefined,
  moving: boolean,
  t: Translate,
): string {
  return [
    t('clubGroups.audience.members'),
    club?.joining === 'open' && t('clubGroups.audience.open'),
    moving && t('clubGroups.audience.final'),
  ]
    .filter(Boolean)
    .join(' ');
}
