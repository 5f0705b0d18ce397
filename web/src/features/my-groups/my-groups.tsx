import Box from '@mui/material/Box';
import Link from '@mui/material/Link';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router';
import type { Club } from '@domain/clubs/club';
import { ORGANISER_ROLES } from '@domain/clubs/membership';
import { useClubsInRole } from '@/entities/club/api/watch-clubs-in-role';
import { ClubPicture } from '@/entities/club/club-picture';
import { paths } from '@/lib/paths';
import { useLanguage } from '@/locales/use-language';
import { EmptyState } from '@/ui/empty-state';
import { LinkButton } from '@/ui/link-button';
import { TableSkeleton } from '@/ui/responsive-table';
import { RetryNotice } from '@/ui/retry-notice';
import { Note } from '@/ui/section';
import { GroupList } from './group-list';

function NoGroups(): ReactNode {
  const { t } = useLanguage();
  return (
    <EmptyState
      picture="groups"
      title={t('organise.mine.empty')}
      text={t('organise.mine.emptyText')}
      action={<LinkButton to={paths.createGroup}>{t('organise.mine.createFirst')}</LinkButton>}
    />
  );
}

function ClubGroups({ uid, club }: { uid: string; club: Club }): ReactNode {
  const { t } = useLanguage();
  return (
    <Box sx={{ '* + &': { mt: 5 } }}>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1.5, mb: 2 }}>
        <ClubPicture club={club} size={40} />
        <Typography variant="h3" component="h2" dir="auto" sx={{ flex: '1 1 10rem' }}>
          <Link
            component={RouterLink}
            to={paths.club(club.id)}
            variant="inherit"
            color="inherit"
            underline="hover"
          >
            {club.name}
          </Link>
        </Typography>
        <LinkButton variant="outlined" size="small" to={paths.createClubGroup(club.id)}>
          {t('clubGroups.mine.create')}
        </LinkButton>
      </Box>
      <GroupList
        uid={uid}
        clubId={club.id}
        label={club.name}
        loading={<TableSkeleton rows={2} />}
        empty={<Note>{t('clubGroups.mine.none')}</Note>}
      />
    </Box>
  );
}

/** Someone's own groups, and then those of each club that they organise. */
export function MyGroups({ uid }: { uid: string }): ReactNode {
  const { t } = useLanguage();
  const { data: clubs, error, retry } = useClubsInRole(ORGANISER_ROLES);
  const noneOfMyOwn = clubs ? clubs.length === 0 && <NoGroups /> : !error && <TableSkeleton />;

  return (
    <div>
      <GroupList
        uid={uid}
        label={t('organise.mine.page')}
        loading={!clubs?.length && <TableSkeleton />}
        empty={noneOfMyOwn}
      />
      {error && (
        <Box sx={{ mt: 3 }}>
          <RetryNotice text={t('audienceForm.failed')} onRetry={retry} />
        </Box>
      )}
      {clubs?.map((club) => (
        <ClubGroups key={club.id} uid={uid} club={club} />
      ))}
    </div>
  );
}
