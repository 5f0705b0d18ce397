import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import { formatTile } from '@domain/format-time';
import { Badge } from '@/components/badge';
import { ACCENT_HUE } from '@/theme/tokens';
import { seriesWording } from '@/wording/series';

const WRAPPED = { display: 'flex', flexWrap: 'wrap', gap: 0.75, m: 0, p: 0, listStyle: 'none' };

function shortDate(date: string): string {
  const { month, day } = formatTile(new Date(date), 'UTC');
  return `${month} ${day}, ${date.slice(0, 4)}`;
}

/** The dates, written as YYYY-MM-DD, that a form is about to make meetings on. */
export function DatesPreview({ dates }: { dates: string[] }): ReactNode {
  if (dates.length === 0) return null;
  return (
    <Box component="ol" aria-label={seriesWording.preview} sx={WRAPPED}>
      {dates.map((date) => (
        <li key={date}>
          <Badge hue={ACCENT_HUE}>{shortDate(date)}</Badge>
        </li>
      ))}
    </Box>
  );
}
