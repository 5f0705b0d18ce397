import { UsersRound } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ClubRole } from '@domain/clubs/membership';
import { useClub } from '@/entities/club/api/watch-club';
import { JoinButton } from '@/entities/club/join-button';
import { useLanguage } from '@/locales/use-language';
import { Callout } from '@/ui/callout';

interface Props {
  clubId: string;
  role: ClubRole | null;
}

/** For someone who has booked a club's group, and is not a member of it. */
export function JoinOffer({ clubId, role }: Props): ReactNode {
  const { t } = useLanguage();
  const club = useClub(clubId).data;
  if (!club) return null;

  return (
    <Callout
      icon={UsersRound}
      title={t('clubGroups.join.title', { club: club.name })}
      footer={<JoinButton club={club} role={role} size="small" />}
    >
      {t('clubGroups.join.text')}
    </Callout>
  );
}
