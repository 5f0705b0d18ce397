import Skeleton from '@mui/material/Skeleton';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { memo, type ReactNode } from 'react';
import type { Booking } from '@domain/bookings/booking';
import type { Group } from '@domain/groups/group';
import { useViewerTimeZone } from '@/lib/viewer-time-zone';
import { useLanguage } from '@/locales/use-language';
import { DateRow } from './date-row';

/** About as many as a phone's first screen holds. */
const FIRST_ROWS = 4;

/** Each snapshot brings new copies, and only the rows that differ need drawing again. */
const SteadyRow = memo(
  DateRow,
  (before, after) => JSON.stringify(before) === JSON.stringify(after),
);

/** For dates from many places and hosts, which are shown by one calendar and clock. */
interface Agenda {
  timeZone: string;
  /** The city of a group, and how far it is. */
  whereabouts: (group: Group) => string;
}

interface Props {
  /** Soonest first, or latest first. */
  groups: Group[];
  /** The viewer's own. */
  bookings?: Booking[];
  now: Date;
  keepsDoor?: boolean;
  agenda?: Agenda;
}

/** Rows under a heading for each day. */
export function DateList({ groups, bookings, now, keepsDoor = false, agenda }: Props): ReactNode {
  const { t, format } = useLanguage();
  const viewerTimeZone = useViewerTimeZone();
  const today = agenda && format.date(now, agenda.timeZone);
  const days = new Map<string, Group[]>();
  for (const group of groups) {
    const day = format.date(group.startsAt, agenda?.timeZone ?? group.timeZone);
    days.set(day, [...(days.get(day) ?? []), group]);
  }

  return (
    <Stack spacing={2}>
      {Array.from(days, ([day, dates]) => (
        <div key={day}>
          <Typography variant="subtitle2" component="h3" sx={{ mb: 0.75 }}>
            {day === today ? t('agenda.today', { date: day }) : day}
          </Typography>
          <Stack component="ul" spacing={1} sx={{ m: 0, p: 0 }}>
            {dates.map((group) => (
              <SteadyRow
                key={group.id}
                group={group}
                booking={bookings?.find(({ groupId }) => groupId === group.id)}
                now={now}
                keepsDoor={keepsDoor}
                viewerTimeZone={agenda?.timeZone ?? viewerTimeZone}
                whereabouts={agenda?.whereabouts(group)}
                belowFold={agenda && groups.indexOf(group) >= FIRST_ROWS}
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
