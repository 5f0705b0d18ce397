import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { RADIUS } from '@/theme/tokens';
import { BOUQUET } from '@/ui/art/arrangements';
import { backdrop } from '@/ui/art/backdrop';
import { Collage } from '@/ui/art/collage';

interface StoryProps {
  title: string;
  text: string;
  hue: number;
  emoji: readonly string[];
  /** Puts the artwork after the text on a wide screen. */
  flipped?: boolean;
  children?: ReactNode;
}

/** A paragraph beside its artwork. */
export function Story({ title, text, hue, emoji, flipped, children }: StoryProps): ReactNode {
  return (
    <Box
      component="section"
      sx={{
        display: 'grid',
        gridTemplateColumns: { md: '1fr 1fr' },
        alignItems: 'center',
        gap: { xs: 3, md: 7 },
      }}
    >
      <Box
        sx={{
          position: 'relative',
          order: { md: flipped ? 1 : 0 },
          aspectRatio: '3 / 2',
          borderRadius: RADIUS.feature,
          background: backdrop(hue),
        }}
      >
        <Collage emoji={emoji} spots={BOUQUET} />
      </Box>
      <div>
        <Typography variant="h2">{title}</Typography>
        <Typography color="textSecondary" sx={{ mt: 1.5, fontSize: { md: '1.125rem' } }}>
          {text}
        </Typography>
        {children}
      </div>
    </Box>
  );
}
