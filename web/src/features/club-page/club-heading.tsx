import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import type { Club } from '@domain/clubs/club';
import { ClubPicture } from '@/entities/club/club-picture';
import { describeClub } from '@/entities/club/describe-club';
import { useLanguage } from '@/locales/use-language';
import { CLIPPED_INK } from '@/theme/tokens';

export function ClubHeading({ club }: { club: Club }): ReactNode {
  const { t } = useLanguage();
  return (
    <Box
      sx={{
        display: 'flex',
        flexDirection: { md: 'column' },
        alignItems: { xs: 'center', md: 'start' },
        gap: 2,
      }}
    >
      <ClubPicture club={club} size={88} eager />
      <Box sx={{ minWidth: 0, maxWidth: '100%' }}>
        <Typography
          variant="h1"
          dir="auto"
          sx={{ ...CLIPPED_INK, '@media (width < 400px)': { fontSize: '1.625rem' } }}
        >
          {club.name}
        </Typography>
        <Typography color="textSecondary" sx={{ mt: 0.5, textWrap: 'balance' }}>
          {describeClub(club, t)}
        </Typography>
      </Box>
    </Box>
  );
}
