import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { formatMoment } from '@domain/format-time';
import type { Group } from '@domain/group';
import { DateTile } from '@/components/group/date-tile';
import { lineClamp } from '@/components/line-clamp';

export function ManageHeading({ group }: { group: Group }): ReactNode {
  return (
    <Box sx={{ display: 'flex', alignItems: 'center', gap: 1.5 }}>
      <DateTile group={group} />
      <Box sx={{ flex: 1, minWidth: 0 }}>
        <Typography variant="h2" component="h1" dir="auto" sx={lineClamp(2)}>
          {group.groupName}
        </Typography>
        <Typography variant="body2" color="textSecondary">
          {formatMoment(group.startsAt, group.timeZone)}
        </Typography>
      </Box>
    </Box>
  );
}
