import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import { ACCENT_HUE } from '@/theme/tokens';
import { Badge } from '@/ui/badge';

const WRAPPED = {
  display: 'flex',
  flexWrap: 'wrap',
  gap: 0.75,
  m: 0,
  p: 0,
  listStyle: 'none',
  span: { whiteSpace: 'normal' },
};

export function DateBadges({ label, dates }: { label: string; dates: string[] }): ReactNode {
  return (
    <Box component="ol" aria-label={label} sx={WRAPPED}>
      {/* Two meetings can share a date. */}
      {dates.map((date, index) => (
        <li key={index}>
          <Badge hue={ACCENT_HUE}>{date}</Badge>
        </li>
      ))}
    </Box>
  );
}
