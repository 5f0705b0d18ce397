import Box from '@mui/material/Box';
import Paper from '@mui/material/Paper';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useLanguage } from '@/locales/use-language';
import { ACCENT_HUE, RADIUS } from '@/theme/tokens';
import { BOUQUET } from './art/arrangements';
import { backdrop } from './art/backdrop';
import { Collage } from './art/collage';
import { Page } from './page';
import { PageHeading } from './page-heading';

const EMOJI = ['🎨', '🎲', '📷', '👟', '📚', '🍿', '✨'];

interface SplitCardProps {
  title: string;
  intro?: ReactNode;
  children: ReactNode;
}

/** A whole page for one short form, with artwork beside it where there is room. */
export function SplitCard({ title, intro, children }: SplitCardProps): ReactNode {
  const { t } = useLanguage();
  return (
    <Page width="medium">
      <Paper
        sx={{
          display: 'grid',
          gridTemplateColumns: { xs: '100%', md: '50% 50%' },
          minHeight: { md: 600 },
          p: 1.5,
          borderRadius: RADIUS.feature,
        }}
      >
        <Box sx={{ alignSelf: 'center', px: { xs: 1, sm: 4, lg: 6 }, py: { xs: 2, sm: 4 } }}>
          <PageHeading title={title} intro={intro} />
          {children}
        </Box>
        <Box
          aria-hidden
          sx={{
            display: { xs: 'none', md: 'grid' },
            alignContent: 'center',
            gap: 3,
            p: 4,
            borderRadius: RADIUS.surface,
            background: backdrop(ACCENT_HUE + 14, 50, 40),
          }}
        >
          <Box sx={{ position: 'relative', aspectRatio: '7 / 6' }}>
            <Collage emoji={EMOJI} spots={BOUQUET} />
          </Box>
          <Typography
            variant="h2"
            component="p"
            align="center"
            sx={{ color: 'grey.900', textWrap: 'balance' }}
          >
            {t('layout.splitCardMotto')}
          </Typography>
        </Box>
      </Paper>
    </Page>
  );
}
