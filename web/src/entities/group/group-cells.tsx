import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { plainDescription } from '@domain/descriptions/description';
import { endOf, type Group } from '@domain/groups/group';
import { currentZoneName } from '@domain/time/time-zone';
import { useViewerTimeZone } from '@/lib/viewer-time-zone';
import { useLanguage } from '@/locales/use-language';
import { lineClamp } from '@/ui/line-clamp';
import { viewerTime } from './viewer-time';

export function DescriptionCell({ group }: { group: Group }): ReactNode {
  return (
    <Typography variant="body2" color="textSecondary" dir="auto" sx={lineClamp(2)}>
      {plainDescription(group)}
    </Typography>
  );
}

/** The group's own date and time, with its zone and their own time for a viewer in another. */
export function StartCell({ group, withEnd }: { group: Group; withEnd?: boolean }): ReactNode {
  const { t, format } = useLanguage();
  const { startsAt } = group;
  const timeZone = currentZoneName(group.timeZone);
  const viewerZone = useViewerTimeZone();
  const elsewhere = viewerZone === undefined || currentZoneName(viewerZone) !== timeZone;
  const ownTime = viewerTime(group, viewerZone, format);
  return (
    <div>
      <Typography variant="subtitle2" component="p" noWrap>
        {format.date(startsAt, timeZone)}
      </Typography>
      <Typography variant="body2" color="textSecondary">
        {withEnd ? format.span(startsAt, endOf(group), timeZone) : format.time(startsAt, timeZone)}{' '}
        {elsewhere && <span style={{ display: 'inline-block' }}>({format.zone(timeZone)})</span>}
      </Typography>
      {ownTime && (
        <Typography variant="body2" color="textSecondary">
          {t('group.yourTime', { time: ownTime })}
        </Typography>
      )}
    </div>
  );
}
