import Box from '@mui/material/Box';
import Skeleton from '@mui/material/Skeleton';
import type { ReactNode } from 'react';
import { useLanguage } from '@/locales/use-language';
import { tint } from '@/theme/tokens';
import { Page } from '@/ui/page';
import { DateListSkeleton } from '@/entities/group/date-list';

const COLUMN = { display: 'grid', gridTemplateColumns: '100%' };

interface Props {
  /** The club's own, which tints the top of the page. */
  hue?: number;
  about: ReactNode;
  children: ReactNode;
}

/** The shape of the club's page, which its skeleton shares: who they are, and their dates. */
export function ClubFrame({ hue, about, children }: Props): ReactNode {
  const wash = hue === undefined ? 'transparent' : tint(hue, 'wash');
  return (
    <div style={{ background: `linear-gradient(${wash}, transparent 22rem)` }}>
      <Page width="medium">
        <Box
          sx={{
            display: 'grid',
            gridTemplateColumns: { xs: '100%', md: 'minmax(0, 5fr) minmax(0, 7fr)' },
            alignItems: 'start',
            gap: { xs: 3.5, md: 5, lg: 7 },
          }}
        >
          <Box sx={{ ...COLUMN, gap: 2.5 }}>{about}</Box>
          <Box sx={{ ...COLUMN, gap: 3.5 }}>{children}</Box>
        </Box>
      </Page>
    </div>
  );
}

export function ClubSkeleton(): ReactNode {
  const { t } = useLanguage();
  const about = [88, 52, 120].map((height) => (
    <Skeleton key={height} variant="rounded" height={height} />
  ));
  return (
    <div role="progressbar" aria-label={t('clubPage.loading')}>
      <ClubFrame about={about}>
        <DateListSkeleton />
      </ClubFrame>
    </div>
  );
}
