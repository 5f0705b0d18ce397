import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { styled } from '@mui/material/styles';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { ClubPicture } from '@/entities/club/club-picture';
import type { Live } from '@/lib/live/use-live';
import { paths } from '@/lib/paths';
import { useLanguage } from '@/locales/use-language';
import { FLOATING_SHADOW, HAIRLINE, RADIUS, TARGET } from '@/theme/tokens';
import { lineClamp } from '@/ui/line-clamp';
import type { FoundClub } from './api/use-clubs';

const Clubs = styled('ul')(({ theme }) => ({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(13rem, 1fr))',
  gap: 8,
  margin: '8px 0 0',
  padding: 0,
  listStyle: 'none',
  // Two abreast and by name alone, so that six leave room for dates on the first screen.
  [theme.breakpoints.down('sm')]: {
    gridTemplateColumns: 'repeat(auto-fit, minmax(10rem, 1fr))',
    'p + p': { display: 'none' },
  },
  a: {
    height: '100%',
    display: 'grid',
    gridTemplateColumns: 'auto minmax(0, 1fr)',
    alignItems: 'center',
    gap: 8,
    minHeight: TARGET,
    padding: '6px 8px',
    border: HAIRLINE,
    borderRadius: RADIUS.surface,
    color: 'inherit',
    backgroundColor: theme.vars.palette.background.paper,
    textDecoration: 'none',
    transition: 'box-shadow 200ms',
    '@media (hover: hover)': { '&:hover': { boxShadow: FLOATING_SHADOW } },
  },
}));

export function FoundClubs({ clubs }: { clubs: Live<FoundClub[]> }): ReactNode {
  const { t } = useLanguage();
  if (clubs.error) {
    return (
      <Typography variant="body2" color="textSecondary">
        {t('discover.results.clubsFailed')}
        <Button size="small" onClick={clubs.retry}>
          {t('failure.retry')}
        </Button>
      </Typography>
    );
  }
  if (!clubs.data?.length) return null;
  return (
    <section>
      <Typography variant="h4" component="h2">
        {t('discover.results.clubs')}
      </Typography>
      <Clubs>
        {clubs.data.map((club) => (
          <li key={club.id}>
            <Link to={paths.club(club.id)}>
              <ClubPicture club={club} size={32} eager />
              <div>
                <Typography variant="subtitle2" component="p" dir="auto" sx={lineClamp(2)}>
                  {club.name}
                </Typography>
                <Typography variant="caption" component="p" color="textSecondary" noWrap>
                  {club.cityName && `${club.cityName} · `}
                  {t('discover.results.members', { count: club.memberCount })}
                </Typography>
              </div>
            </Link>
          </li>
        ))}
      </Clubs>
    </section>
  );
}
