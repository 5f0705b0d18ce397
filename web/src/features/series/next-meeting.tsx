import Link from '@mui/material/Link';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router';
import { formatDate } from '@domain/format-time';
import { groupStatus, type Group } from '@domain/group';
import { nextMeeting, type Series } from '@domain/series';
import { PanelRow } from '@/components/group/panel-parts';
import { paths } from '@/lib/paths';
import { seriesWording as wording } from '@/wording/series';

interface Props {
  group: Group;
  series: Series;
  now: Date;
}

/** In the booking panel of a meeting that is past or called off: the one to book instead. */
export function NextMeeting({ group, series, now }: Props): ReactNode {
  const next = nextMeeting(series, now);
  if (!next || groupStatus(group, now) === 'upcoming') return null;
  return (
    <PanelRow>
      <Link component={RouterLink} to={paths.group(next.id)} variant="subtitle1">
        {wording.next(formatDate(next.startsAt, group.timeZone))}
      </Link>
    </PanelRow>
  );
}
