import { styled } from '@mui/material/styles';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { formatDate } from '@domain/format-time';
import { groupStatus, type Group } from '@domain/group';
import type { Series } from '@domain/series';
import { DateTile } from '@/components/group/date-tile';
import { paths } from '@/lib/paths';
import { useNow } from '@/lib/use-now';
import { RADIUS } from '@/theme/tokens';
import { groupWording } from '@/wording/group';
import { manageWording } from '@/wording/manage';

const Dates = styled('ol')(({ theme: { vars } }) => ({
  display: 'flex',
  flexWrap: 'wrap',
  gap: 8,
  margin: 0,
  padding: 0,
  listStyle: 'none',
  a: { display: 'block', borderRadius: RADIUS.control, color: 'inherit', textDecoration: 'none' },
  'a:hover > span': { borderColor: vars.palette.text.primary },
  'a[aria-current] > span': { border: `2px solid ${vars.palette.primary.main}` },
  'a:not([data-status="upcoming"]) > span': {
    backgroundColor: vars.palette.action.disabledBackground,
    '*': { color: vars.palette.text.secondary },
  },
  'a[data-status="called-off"] b': { textDecoration: 'line-through' },
}));

/** Every meeting of the series, each a way to its own Manage page. */
export function SeriesDates({
  series,
  group: { id, timeZone },
}: {
  series: Series;
  group: Group;
}): ReactNode {
  const now = useNow();
  return (
    <Dates aria-label={manageWording.series.dates}>
      {series.meetings.map((meeting) => {
        const status = groupStatus(meeting, now);
        const label = `${formatDate(meeting.startsAt, timeZone)}: ${groupWording.status[status]}`;
        return (
          <li key={meeting.id}>
            <Link
              to={paths.manageGroup(meeting.id)}
              title={label}
              aria-label={label}
              aria-current={meeting.id === id ? 'page' : undefined}
              data-status={status}
            >
              <DateTile group={{ startsAt: meeting.startsAt, timeZone }} />
            </Link>
          </li>
        );
      })}
    </Dates>
  );
}
