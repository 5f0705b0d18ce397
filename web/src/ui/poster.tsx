import Box from '@mui/material/Box';
import Skeleton from '@mui/material/Skeleton';
import Typography from '@mui/material/Typography';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { HAIRLINE, RADIUS } from '@/theme/tokens';
import { lineClamp } from './line-clamp';

const FRAME = {
  display: 'grid',
  gridTemplateColumns: { xs: '64px minmax(0, 1fr)', md: '100%' },
  gridTemplateRows: { md: 'minmax(280px, 1fr) auto' },
  gap: { xs: 1.5, md: 0 },
  minHeight: 96,
  // Beside a long form, the name stays on the first screen.
  maxHeight: { md: 720 },
  mx: { xs: 1, sm: 4, md: 0 },
  pt: { xs: 1, md: 0 },
  pb: { xs: 2, md: 0 },
  overflow: 'hidden',
  border: { md: HAIRLINE },
  borderBottom: HAIRLINE,
  borderRadius: { md: RADIUS.surface },
  bgcolor: { md: 'background.default' },
};

interface PosterProps {
  /** Each fills its box: the first on a phone, the second on a wide screen. */
  thumbnail: ReactNode;
  cover: ReactNode;
  name: string;
  facts: { icon: LucideIcon; text: string }[];
}

/** What the form of a SplitCard is for: a row on a phone, and a panel on a wide screen. */
export function Poster({ thumbnail, cover, name, facts }: PosterProps): ReactNode {
  return (
    <Box component="section" aria-label={name} sx={FRAME}>
      <Box sx={{ display: { md: 'none' }, height: 64, borderRadius: RADIUS.control }}>
        {thumbnail}
      </Box>
      <Box sx={{ display: { xs: 'none', md: 'block' } }}>{cover}</Box>
      <Box
        sx={{ display: 'grid', alignContent: 'center', gap: { xs: 0.25, md: 1.25 }, p: { md: 4 } }}
      >
        <Typography dir="auto" sx={{ ...lineClamp(2), typography: { xs: 'h6', md: 'h2' } }}>
          {name}
        </Typography>
        {facts.map(({ icon: Icon, text }) => (
          <Typography
            key={text}
            color="textSecondary"
            sx={{
              display: 'flex',
              gap: 1.25,
              typography: { xs: 'body2', md: 'body1' },
              svg: { display: { xs: 'none', md: 'block' }, flexShrink: 0, mt: '3px' },
            }}
          >
            <Icon size={18} />
            <Box component="span" dir="auto" sx={lineClamp(3)}>
              {text}
            </Box>
          </Typography>
        ))}
      </Box>
    </Box>
  );
}

export function PosterSkeleton(): ReactNode {
  return (
    <Skeleton
      variant="rounded"
      sx={{
        height: { xs: FRAME.minHeight, md: '100%' },
        maxHeight: FRAME.maxHeight,
        borderRadius: RADIUS.surface,
      }}
    />
  );
}
