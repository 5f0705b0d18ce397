import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { formatDate, formatTime, formatZone } from '@domain/format-time';
import type { Group } from '@domain/group';
import { lineClamp } from '@/components/line-clamp';
import { useViewerTimeZone } from '@/lib/viewer-time-zone';

export function DescriptionCell({ group }: { group: Group }): ReactNode {
  return (
    <Typography variant="body2" color="textSecondary" dir="auto" sx={lineClamp(2)}>
      {group.description}
    </Typography>
  );
}

/** The group's own date and time, with its zone named for a viewer who is in another. */
export function StartCell({ group: { startsAt, timeZone } }: { group: Group }): ReactNode {
  const elsewhere = useViewerTimeZone() !== timeZone;
  return (
    <div>
      <Typography variant="body2" noWrap>
        {formatDate(startsAt, timeZone)}
      </Typography>
      <Typography variant="body2" color="textSecondary">
        {formatTime(startsAt, timeZone)}{' '}
        {elsewhere && <span style={{ display: 'inline-block' }}>({formatZone(timeZone)})</span>}
      </Typography>
    </div>
  );
}
