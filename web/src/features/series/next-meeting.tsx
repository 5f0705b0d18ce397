import Link from '@mui/material/Link';
import type { ReactNode } from 'react';
import { Link as RouterLink } from 'react-router';
import { isUpcoming, type Group } from '@domain/groups/group';
import { nextMeeting, type Series } from '@domain/series/series';
import { PanelRow } from '@/entities/group/panel-parts';
import { paths } from '@/lib/paths';
import { useLanguage } from '@/locales/use-language';

interface Props {
  group: Group;
  series: Series;
  now: Date;
}

/** In the booking panel of a meeting that has started or is called off: the one to book instead. */
export function NextMeeting({ group, series, now }: Props): ReactNode {
  const { t, format } = useLanguage();
  const next = nextMeeting(series, now);
  if (!next || isUpcoming(group, now)) return null;
  return (
    <PanelRow>
      <Link component={RouterLink} to={paths.group(next.id)} variant="subtitle1">
        {t('series.next', { date: format.date(next.startsAt, group.timeZone) })}
      </Link>
    </PanelRow>
  );
}
