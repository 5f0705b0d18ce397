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

function Artwork(): ReactNode {
  const { t } = useLanguage();
  return (
    <Box
      aria-hidden
      sx={{
        display: { xs: 'none', md: 'grid' },
        alignContent: 'center',
        gap: 3,
        p: 4,
        borderRadius: RADIUS.surface,
        background: backdrop(ACCENT_HUE, 50, 40),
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
  );
}

interface SplitCardProps {
  title: string;
  intro?: ReactNode;
  /** What the form is for. It takes the artwork's place, and on a phone stands above the form. */
  poster?: ReactNode;
  /** Fills the artwork's place, for a form that itself says what it is for. */
  cover?: ReactNode;
  children: ReactNode;
}

/** A whole page for one short form, with artwork beside it where there is room. */
export function SplitCard({ title, intro, poster, cover, children }: SplitCardProps): ReactNode {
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
        {poster && <Box sx={{ display: 'grid', order: { md: 1 } }}>{poster}</Box>}
        <Box sx={{ alignSelf: 'center', px: { xs: 1, sm: 4, lg: 6 }, py: { xs: 2, sm: 4 } }}>
          <PageHeading title={title} intro={intro} />
          {children}
        </Box>
        {cover && (
          <Box sx={{ display: { xs: 'none', md: 'block' }, borderRadius: RADIUS.surface }}>
            {cover}
          </Box>
        )}
        {!poster && !cover && <Artwork />}
      </Paper>
    </Page>
  );
}
