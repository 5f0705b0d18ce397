import Box from '@mui/material/Box';
import Skeleton from '@mui/material/Skeleton';
import { Ban, BellOff, CalendarPlus, Settings } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import type { Club } from '@domain/clubs/club';
import { can, ofClub, type Actor } from '@domain/permissions';
import { JoinButton } from '@/entities/club/join-button';
import { useMailEnabled } from '@/entities/site/api/get-features';
import { useWayBack } from '@/lib/origin';
import { paths } from '@/lib/paths';
import { useLanguage } from '@/locales/use-language';
import { Callout } from '@/ui/callout';
import { LazyPart, lazySection } from '@/ui/lazy-part';
import { LinkButton } from '@/ui/link-button';

const Invitation = lazySection(async () => (await import('./invitation')).Invitation);

const FOR_MEMBERS = { 'html:not([data-signed-in]) &': { display: 'none' } };

interface Props {
  club: Club;
  /** Null for a visitor; undefined until it is known who is looking. */
  actor: Actor | null | undefined;
}

/** The page's main buttons: the way in, or an organiser's ways on. */
export function ClubActions({ club, actor }: Props): ReactNode {
  const { t } = useLanguage();
  const [params, setParams] = useSearchParams();
  const wayBack = useWayBack();
  const mail = useMailEnabled();
  const token = params.get('invitation');
  const role = actor && actor.role;

  if (role === 'banned') {
    return (
      <Callout icon={Ban} tone="bad" title={t('clubPage.banned')}>
        {t('clubPage.bannedText')}
      </Callout>
    );
  }

  if (actor === null && params.has('membership')) {
    const signIn = (
      <LinkButton to={paths.signIn} state={wayBack}>
        {t('layout.signIn')}
      </LinkButton>
    );
    return (
      <Callout icon={BellOff} title={t('clubPage.membership.signInTitle')} footer={signIn}>
        {t('clubPage.membership.signInText')}
      </Callout>
    );
  }

  const usual = can(actor, 'edit-club', ofClub(club.id)) ? (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1, '> a': { flex: 'auto' } }}>
      <LinkButton to={paths.createClubGroup(club.id)} startIcon={<CalendarPlus size={18} />}>
        {t('clubPage.newDate')}
      </LinkButton>
      <LinkButton
        to={paths.manageClub(club.id)}
        variant="outlined"
        startIcon={<Settings size={18} />}
      >
        {t('clubPage.manage')}
      </LinkButton>
    </Box>
  ) : (
    // A visitor has the form, on a site that sends mail.
    <Box sx={{ display: 'contents', ...(mail && FOR_MEMBERS) }}>
      <JoinButton club={club} role={role} size="large" />
    </Box>
  );
  // The server's HTML is the same for everyone, so an invitation waits for the viewer to be known.
  if (!token || role === undefined) return usual;

  return (
    <LazyPart fallback={<Skeleton variant="rounded" height={160} />}>
      <Invitation
        club={club}
        token={token}
        role={role}
        onAccepted={() => setParams({}, { replace: true })}
      >
        {usual}
      </Invitation>
    </LazyPart>
  );
}
