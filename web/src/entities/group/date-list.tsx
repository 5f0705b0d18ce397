import Skeleton from '@mui/material/Skeleton';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import type { Booking } from '@domain/bookings/booking';
import type { Group } from '@domain/groups/group';
import { useLanguage } from '@/locales/use-language';
import { DateRow } from './date-row';

interface Props {
  groups: Group[];
  /** The viewer's own. */
  bookings?: Booking[];
  now: Date;
  keepsDoor: boolean;
}

/** Rows under a heading for each day. */
export function DateList({ groups, bookings, ...shared }: Props): ReactNode {
  const { format } = useLanguage();
  const days = new Map<string, Group[]>();
  for (const group of groups) {
    const day = format.date(group.startsAt, group.timeZone);
    days.set(day, [...(days.get(day) ?? []), group]);
  }

  return (
    <Stack spacing={2}>
      {Array.from(days, ([day, dates]) => (
        <div key={day}>
          <Typography variant="subtitle2" component="h3" sx={{ mb: 0.75 }}>
            {day}
          </Typography>
          <Stack component="ul" spacing={1} sx={{ m: 0, p: 0 }}>
            {dates.map((group) => (
              <DateRow
                key={group.id}
                group={group}
                booking={bookings?.find(({ groupId }) => groupId === group.id)}
                {...shared}
              />
            ))}
          </Stack>
        </div>
      ))}
    </Stack>
  );
}

export function DateListSkeleton(): ReactNode {
  return (
    <Stack spacing={2}>
      {[1, 2, 3].map((key) => (
        <Skeleton key={key} variant="rounded" height={140} />
      ))}
    </Stack>
  );
}
