import Box from '@mui/material/Box';
import Paper from '@mui/material/Paper';
import Skeleton from '@mui/material/Skeleton';
import Typography from '@mui/material/Typography';
import { styled } from '@mui/material/styles';
import { useId, type ReactNode } from 'react';
import { Link } from 'react-router';
import type { Club } from '@domain/clubs/club';
import { plainDescription } from '@domain/descriptions/description';
import { ClubPicture } from '@/entities/club/club-picture';
import { describeClub } from '@/entities/club/describe-club';
import { paths } from '@/lib/paths';
import { useLanguage } from '@/locales/use-language';
import { lineClamp } from '@/ui/line-clamp';
import { linkCard } from '@/ui/link-card';
import { Note } from '@/ui/section';

export const ClubGrid = styled('div')({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(min(20rem, 100%), 1fr))',
  gap: 16,
});

export function ClubGridSkeleton(): ReactNode {
  const { t } = useLanguage();
  return (
    <ClubGrid role="progressbar" aria-label={t('layout.loading')}>
      {[1, 2, 3].map((key) => (
        <Skeleton key={key} variant="rounded" height={190} />
      ))}
    </ClubGrid>
  );
}

/** All of it leads to the club's page. `children` are its last line. */
export function ClubCard({ club, children }: { club: Club; children: ReactNode }): ReactNode {
  const { t } = useLanguage();
  const nameId = useId();
  return (
    <Paper
      component="article"
      aria-labelledby={nameId}
      sx={{ ...linkCard, display: 'flex', flexDirection: 'column', gap: 1.5, minWidth: 0, p: 2.5 }}
    >
      <Box sx={{ display: 'flex', alignItems: 'center', gap: 2 }}>
        <ClubPicture club={club} size={64} />
        <Box sx={{ minWidth: 0 }}>
          <Typography variant="h4" component="h2" id={nameId} dir="auto" sx={lineClamp(2)}>
            <Link to={paths.club(club.id)} style={{ color: 'inherit', textDecoration: 'none' }}>
              {club.name}
            </Link>
          </Typography>
          <Note>{describeClub(club, t)}</Note>
        </Box>
      </Box>
      {club.description && (
        <Typography variant="body2" color="textSecondary" dir="auto" sx={lineClamp(2)}>
          {plainDescription(club)}
        </Typography>
      )}
      <Box sx={{ display: 'flex', alignItems: 'center', gap: 1, mt: 'auto' }}>{children}</Box>
    </Paper>
  );
}
