import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import type { Club } from '@domain/clubs/club';
import { can, ofClub } from '@domain/permissions';
import { useMembership } from '@/entities/club/api/watch-membership';
import { clubHue } from '@/entities/club/club-picture';
import { useMailEnabled } from '@/entities/site/api/get-features';
import { useMember } from '@/lib/member';
import { useLanguage } from '@/locales/use-language';
import { focusFallback, keepFocus } from '@/ui/keep-focus';
import { LazyPart, lazySection } from '@/ui/lazy-part';
import { RetryNotice } from '@/ui/retry-notice';
import { ClubAbout } from './club-about';
import { ClubActions } from './club-actions';
import { ClubDates } from './club-dates';
import { ClubFrame } from './club-frame';
import { ClubHeading } from './club-heading';
import { ClubTools } from './club-tools';
import { JoinByMail } from './join-by-mail';
import { OwnMembership } from './own-membership';

// A visitor who follows a shared link does not need it.
const ClubAnnouncements = lazySection(
  async () => (await import('@/entities/club/club-announcements')).ClubAnnouncements,
);

const AwaitingApproval = lazySection(
  async () => (await import('@/entities/site/awaiting-approval')).AwaitingApproval,
);

interface Props {
  club: Club;
  /** For all but its organisers, at the foot of the page. */
  report: ReactNode;
}

/** The whole page of a club. */
export function ClubView({ club, report }: Props): ReactNode {
  const { t } = useLanguage();
  const member = useMember();
  const mail = useMailEnabled();
  const { data: membership, error, retry } = useMembership(club.id);
  const role = membership?.role ?? null;
  // If the role cannot be read, the public dates still can.
  const actor =
    membership === undefined && !error ? undefined : member && { uid: member.uid, role };
  const inside = can(actor, 'see-inside', ofClub(club.id));
  const organises = can(actor, 'create-group', ofClub(club.id));

  const about = (
    <>
      <ClubHeading club={club} />
      <Box
        ref={keepFocus}
        {...focusFallback}
        tabIndex={-1}
        sx={{ display: 'grid', gridTemplateColumns: '100%', gap: 1, outline: 'none' }}
      >
        {error ? (
          <RetryNotice text={t('clubPage.roleFailed')} onRetry={retry} />
        ) : (
          <ClubActions club={club} actor={actor} />
        )}
        {mail && !member && <JoinByMail club={club} />}
        {membership && <OwnMembership club={club} membership={membership} />}
      </Box>
      {organises && club.awaitsApproval && (
        <LazyPart>
          <AwaitingApproval kind="club" />
        </LazyPart>
      )}
      <ClubAbout club={club} />
      <ClubTools club={club} inside={inside} />
    </>
  );
  return (
    <ClubFrame hue={clubHue(club.id)} about={about}>
      {inside && (
        <LazyPart>
          <ClubAnnouncements
            clubId={club.id}
            mayDelete={can(actor, 'write-to-club', ofClub(club.id))}
          />
        </LazyPart>
      )}
      <ClubDates clubId={club.id} actor={actor} />
      {!organises && report}
    </ClubFrame>
  );
}
