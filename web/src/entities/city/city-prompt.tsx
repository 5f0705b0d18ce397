import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import { MapPinPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { HAIRLINE, RADIUS } from '@/theme/tokens';

/** A quiet word to an organiser whose group or club has no city. `children` are its one action. */
export function CityPrompt({ text, children }: { text: string; children: ReactNode }): ReactNode {
  return (
    <Box
      sx={{
        display: 'flex',
        flexWrap: 'wrap',
        alignItems: 'center',
        gap: '8px 16px',
        px: 2,
        py: 1.5,
        border: HAIRLINE,
        borderRadius: RADIUS.surface,
      }}
    >
      <Typography
        variant="body2"
        color="textSecondary"
        sx={{ display: 'flex', flex: '1 1 14rem', gap: 1.5, svg: { flexShrink: 0 } }}
      >
        <MapPinPlus size={20} />
        {text}
      </Typography>
      {children}
    </Box>
  );
}
