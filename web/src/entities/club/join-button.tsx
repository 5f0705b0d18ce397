import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import toast from 'react-hot-toast';
import type { Club } from '@domain/clubs/club';
import { isMember, type ClubRole } from '@domain/clubs/membership';
import { useMember } from '@/lib/member';
import { useWayBack } from '@/lib/origin';
import { paths } from '@/lib/paths';
import { useAction } from '@/lib/use-action';
import { useLanguage } from '@/locales/use-language';
import { LinkButton } from '@/ui/link-button';
import { joinClub } from './api/join-club';

interface Props {
  club: Pick<Club, 'id' | 'name' | 'joining'>;
  /** Undefined until it is known. */
  role: ClubRole | null | undefined;
  size?: 'small' | 'medium' | 'large';
}

/** Joins or applies in one tap. Members and the banned get nothing; a visitor signs in first. */
export function JoinButton({ club, role, size }: Props): ReactNode {
  const { t } = useLanguage();
  const member = useMember();
  const wayBack = useWayBack();
  const join = useAction(async () => {
    const joined = isMember(await joinClub(club.id));
    toast.success(joined ? t('clubs.join.joined', { club: club.name }) : t('clubs.join.asked'));
  }, t('clubs.join.failed'));
  const label = t(`clubs.join.${club.joining}`);

  if (role === 'applicant') {
    return (
      <Typography role="status" variant="body2" color="textSecondary">
        {t('clubs.join.awaiting')}
      </Typography>
    );
  }
  if (role) return null;
  if (member === null) {
    return (
      <LinkButton to={paths.signIn} state={wayBack} size={size} variant="contained">
        {label}
      </LinkButton>
    );
  }
  return (
    <Button
      size={size}
      variant="contained"
      disabled={role === undefined}
      loading={join.busy}
      onClick={join.run}
    >
      {label}
    </Button>
  );
}
