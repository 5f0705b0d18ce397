import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import { CalendarPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Club } from '@domain/clubs/club';
import { ClubPicture } from '@/entities/club/club-picture';
import { paths } from '@/lib/paths';
import { useLanguage } from '@/locales/use-language';
import { lineClamp } from '@/ui/line-clamp';
import { LinkButton } from '@/ui/link-button';
import { Note } from '@/ui/section';

export function ManageClubHeading({ club }: { club: Club }): ReactNode {
  const { t } = useLanguage();
  return (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1.5 }}>
      <Box sx={{ display: 'flex', flex: '1 1 18rem', alignItems: 'center', gap: 1.5, minWidth: 0 }}>
        <ClubPicture club={club} size={56} />
        <Box sx={{ minWidth: 0 }}>
          <Typography variant="h2" component="h1" dir="auto" sx={lineClamp(2)}>
            {club.name}
          </Typography>
          <Note>{t('clubs.memberCount', { count: club.memberCount })}</Note>
        </Box>
      </Box>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1 }}>
        <LinkButton
          to={paths.createClubGroup(club.id)}
          size="small"
          startIcon={<CalendarPlus size={18} />}
        >
          {t('clubPage.newDate')}
        </LinkButton>
        <LinkButton to={paths.moveIn(club.id)} variant="outlined" size="small">
          {t('clubPage.importDates')}
        </LinkButton>
        <LinkButton to={paths.club(club.id)} variant="outlined" size="small">
          {t('clubManage.view')}
        </LinkButton>
      </Box>
    </Box>
  );
}
