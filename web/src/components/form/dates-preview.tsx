import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import { formatDate } from '@domain/format-time';
import { Badge } from '@/components/badge';
import { ACCENT_HUE } from '@/theme/tokens';
import { rhythmWording } from '@/wording/rhythm';

const WRAPPED = { display: 'flex', flexWrap: 'wrap', gap: 0.75, m: 0, p: 0, listStyle: 'none' };

/** The dates, written as YYYY-MM-DD, that a form is about to make meetings on. */
export function DatesPreview({ dates }: { dates: string[] }): ReactNode {
  if (dates.length === 0) return null;
  return (
    <Box component="ol" aria-label={rhythmWording.preview} sx={WRAPPED}>
      {dates.map((date) => (
        <li key={date}>
          <Badge hue={ACCENT_HUE}>{formatDate(new Date(date), 'UTC')}</Badge>
        </li>
      ))}
    </Box>
  );
}
