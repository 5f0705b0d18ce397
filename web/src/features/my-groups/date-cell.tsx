import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { StartCell } from '@/entities/group/group-cells';
import { ACCENT_HUE } from '@/theme/tokens';
import { Badge } from '@/ui/badge';
import { organiseWording } from '@/wording/organise';
import { seriesWording } from '@/wording/series';
import type { GroupRow } from './api/watch-my-groups';

export function DateCell({ group, every, hidden }: GroupRow): ReactNode {
  return (
    <Box sx={{ display: 'grid', justifyItems: 'start', gap: 0.5 }}>
      <StartCell group={group} />
      {every && <Badge hue={ACCENT_HUE}>{seriesWording.every[every]}</Badge>}
      {hidden && (
        <Button
          size="small"
          endIcon={<ChevronDown size={16} />}
          onClick={hidden.show}
          sx={{ ml: -1, px: 1, whiteSpace: 'nowrap' }}
        >
          {organiseWording.mine.moreDates(hidden.count)}
        </Button>
      )}
    </Box>
  );
}
