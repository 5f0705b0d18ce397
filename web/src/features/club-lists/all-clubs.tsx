import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import type { Club } from '@domain/clubs/club';
import { PersonAvatar } from '@/entities/person/person-avatar';
import { useLivePages } from '@/lib/live/use-live-pages';
import { useLanguage } from '@/locales/use-language';
import { EmptyState } from '@/ui/empty-state';
import { PagedList } from '@/ui/paged-list';
import { watchAllClubs } from './api/watch-all-clubs';
import { ClubCard, ClubGrid, ClubGridSkeleton } from './club-card';

const FACES = 3;

function Organisers({ organisers }: Pick<Club, 'organisers'>): ReactNode {
  const shown = organisers.slice(0, FACES);
  return (
    <>
      <Box sx={{ display: 'flex', flexShrink: 0, '> * + *': { ml: -0.75 } }}>
        {shown.map(({ userId, userName, userPhoto }) => (
          <PersonAvatar key={userId} name={userName} photo={userPhoto} size={26} />
        ))}
      </Box>
      <Typography variant="caption" color="textSecondary" dir="auto" noWrap>
        {shown.map(({ userName }) => userName).join(' · ')}
      </Typography>
    </>
  );
}

const allClubs = watchAllClubs();

export function AllClubs(): ReactNode {
  const { t } = useLanguage();
  const list = useLivePages(allClubs);

  return (
    <PagedList
      list={list}
      loading={<ClubGridSkeleton />}
      empty={
        <EmptyState picture="groups" title={t('clubs.all.empty')} text={t('clubs.all.emptyText')} />
      }
      failureTitle={t('clubs.all.failed')}
    >
      {(items) => (
        <ClubGrid>
          {items.map((club) => (
            <ClubCard key={club.id} club={club}>
              <Organisers organisers={club.organisers} />
            </ClubCard>
          ))}
        </ClubGrid>
      )}
    </PagedList>
  );
}
