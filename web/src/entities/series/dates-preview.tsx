import Alert from '@mui/material/Alert';
import type { ReactNode } from 'react';
import { formatTile, formatTime, formatZone } from '@domain/time/format-english';
import { currentZoneName } from '@domain/time/time-zone';
import { timePastGap } from '@domain/time/wall-clock';
import { seriesWording as wording } from '@/wording/series';
import { DateBadges } from './date-badges';

function asDate(date: string): string {
  const { month, day } = formatTile(new Date(date), 'UTC');
  return `${month} ${day}, ${date.slice(0, 4)}`;
}

const asTime = (time: string): string => formatTime(new Date(`2000-01-01T${time}Z`), 'UTC');

interface Props {
  /** Written as YYYY-MM-DD. */
  dates: string[];
  /** Null while the form has none. */
  time: string | null;
  timeZone: string;
}

/** The dates that a form is about to make meetings on, and any that a clock change makes later. */
export function DatesPreview({ dates, time, timeZone }: Props): ReactNode {
  if (dates.length === 0) return null;
  const zone = formatZone(currentZoneName(timeZone));
  const gaps = dates.flatMap((startDate) => {
    const actual = time && timePastGap({ startDate, time, timeZone });
    if (!time || !actual || actual === time) return [];
    return wording.pastGap(asDate(startDate), asTime(time), `${asTime(actual)} (${zone})`);
  });

  return (
    <>
      <DateBadges label={wording.preview} dates={dates.map(asDate)} />
      {gaps.length > 0 && (
        <Alert severity="info" role="status">
          {gaps.join(' ')}
        </Alert>
      )}
    </>
  );
}
