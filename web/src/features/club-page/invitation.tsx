import Button from '@mui/material/Button';
import Skeleton from '@mui/material/Skeleton';
import { MailOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import toast from 'react-hot-toast';
import type { Club } from '@domain/clubs/club';
import type { LinkRole } from '@domain/clubs/club-input';
import { isAtLeast, type ClubRole } from '@domain/clubs/membership';
import { joinClub } from '@/entities/club/api/join-club';
import { useMailEnabled } from '@/entities/site/api/get-features';
import { useMember } from '@/lib/member';
import { useWayBack } from '@/lib/origin';
import { paths } from '@/lib/paths';
import { useAction } from '@/lib/use-action';
import { useLanguage } from '@/locales/use-language';
import { Callout } from '@/ui/callout';
import { LinkButton } from '@/ui/link-button';
import { RetryNotice } from '@/ui/retry-notice';
import { useInvitation } from './api/get-invitation';

interface Props {
  club: Club;
  token: string;
  role: ClubRole | null;
  onAccepted: () => void;
  /** The way in without an invitation. */
  children: ReactNode;
}

function Offer({
  club,
  token,
  offered,
  onAccepted,
}: Omit<Props, 'role' | 'children'> & { offered: LinkRole }): ReactNode {
  const { t } = useLanguage();
  const member = useMember();
  const mail = useMailEnabled();
  const wayBack = useWayBack();
  const accept = useAction(async () => {
    await joinClub(club.id, token);
    toast.success(t(`clubPage.invitation.accepted.${offered}`, { club: club.name }));
    onAccepted();
  }, t('clubPage.invitation.notAccepted'));

  const actions = member ? (
    <Button variant="contained" size="large" fullWidth loading={accept.busy} onClick={accept.run}>
      {t('clubPage.invitation.accept')}
    </Button>
  ) : (
    <>
      <LinkButton to={paths.signIn} state={wayBack} variant={mail ? 'outlined' : 'contained'}>
        {t('clubPage.invitation.signIn')}
      </LinkButton>
      <LinkButton to={paths.signUp} state={wayBack} variant="outlined">
        {t('clubPage.invitation.signUp')}
      </LinkButton>
    </>
  );
  return (
    <Callout
      icon={MailOpen}
      tone="good"
      title={t(`clubPage.invitation.title.${offered}`)}
      footer={actions}
    >
      {t(`clubPage.invitation.text.${offered}`)}
    </Callout>
  );
}

/** What an invitation link offers its reader, or why it offers nothing. */
export function Invitation({ role, children, ...props }: Props): ReactNode {
  const { t } = useLanguage();
  const { data: offered, error, retry } = useInvitation(props.club.id, props.token);

  if (error) return <RetryNotice text={t('clubPage.invitation.failed')} onRetry={retry} />;
  if (offered === undefined) return <Skeleton variant="rounded" height={160} />;
  if (offered && !isAtLeast(role, offered)) return <Offer {...props} offered={offered} />;
  const reason = offered ? 'needless' : 'stale';
  return (
    <>
      <Callout
        icon={MailOpen}
        tone={offered ? 'info' : 'pending'}
        title={t(`clubPage.invitation.${reason}`)}
      >
        {t(`clubPage.invitation.${reason}Text`)}
      </Callout>
      {children}
    </>
  );
}
