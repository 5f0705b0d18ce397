import Button from '@mui/material/Button';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { can, ofClub } from '@domain/permissions';
import { useMyClubs } from '@/entities/club/api/watch-my-clubs';
import { RoleBadge } from '@/entities/club/role-badge';
import { paths } from '@/lib/paths';
import { useLanguage } from '@/locales/use-language';
import { EmptyState } from '@/ui/empty-state';
import { LinkButton } from '@/ui/link-button';
import { LoadFailure } from '@/ui/load-failure';
import { ClubCard, ClubGrid, ClubGridSkeleton } from './club-card';

// Above the link that covers the card, and covering nothing itself.
const OWN_LINK = { zIndex: 2, ml: 'auto', '&&': { position: 'relative' } };

export function MyClubs({ uid }: { uid: string }): ReactNode {
  const { t } = useLanguage();
  const { data, error, retry } = useMyClubs(uid);

  if (error) return <LoadFailure title={t('clubs.mine.failed')} error={error} onRetry={retry} />;
  if (!data) return <ClubGridSkeleton />;
  if (data.length === 0) {
    const browse = (
      <LinkButton to={paths.clubs} variant="outlined">
        {t('clubs.browse')}
      </LinkButton>
    );
    return (
      <EmptyState
        picture="groups"
        title={t('clubs.mine.empty')}
        text={t('clubs.mine.emptyText')}
        action={browse}
      />
    );
  }

  return (
    <ClubGrid>
      {data.map(({ club, membership: { role } }) => (
        <ClubCard key={club.id} club={club}>
          <RoleBadge role={role} />
          {can({ uid, role }, 'edit-club', ofClub(club.id)) && (
            <Button
              component={Link}
              to={paths.manageClub(club.id)}
              variant="outlined"
              size="small"
              sx={OWN_LINK}
            >
              {t('clubs.mine.manage')}
            </Button>
          )}
        </ClubCard>
      ))}
    </ClubGrid>
  );
}
