import { lazy, type ReactNode } from 'react';
import type { Club } from '@domain/clubs/club';
import { can, ofClub } from '@domain/permissions';
import { useMembership } from '@/entities/club/api/watch-membership';
import { clubHue } from '@/entities/club/club-picture';
import { useMember } from '@/lib/member';
import { useLanguage } from '@/locales/use-language';
import { LazyPart } from '@/ui/lazy-part';
import { RetryNotice } from '@/ui/retry-notice';
import { ClubAbout } from './club-about';
import { ClubActions } from './club-actions';
import { ClubDates } from './club-dates';
import { ClubFrame } from './club-frame';
import { ClubHeading } from './club-heading';
import { ClubTools } from './club-tools';

// A visitor who follows a shared link needs neither.
const OwnMembership = lazy(async () => ({
  default: (await import('./own-membership')).OwnMembership,
}));
const ClubAnnouncements = lazy(async () => ({
  default: (await import('@/entities/club/club-announcements')).ClubAnnouncements,
}));

/** The whole page of a club. */
export function ClubView({ club }: { club: Club }): ReactNode {
  const { t } = useLanguage();
  const member = useMember();
  const { data: membership, error, retry } = useMembership(club.id);
  const role = membership?.role ?? null;
  // If the role cannot be read, the public dates still can.
  const actor =
    membership === undefined && !error ? undefined : member && { uid: member.uid, role };
  const inside = can(actor, 'see-inside', ofClub(club.id));

  const own = membership && role !== 'banned' && (
    <LazyPart>
      <OwnMembership club={club} membership={membership} />
    </LazyPart>
  );
  const about = (
    <>
      <ClubHeading club={club} />
      {error ? (
        <RetryNotice text={t('clubPage.roleFailed')} onRetry={retry} />
      ) : (
        <ClubActions club={club} actor={actor} />
      )}
      {!inside && own}
      <ClubAbout club={club} />
      <ClubTools club={club} inside={inside} />
      {inside && own}
    </>
  );
  return (
    <ClubFrame hue={clubHue(club.id)} about={about}>
      {inside && (
        <LazyPart>
          <ClubAnnouncements clubId={club.id} />
        </LazyPart>
      )}
      <ClubDates clubId={club.id} actor={actor} />
    </ClubFrame>
  );
}
