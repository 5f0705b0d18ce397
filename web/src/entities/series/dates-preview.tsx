import Alert from '@mui/material/Alert';
import type { ReactNode } from 'react';
import { currentZoneName } from '@domain/time/time-zone';
import { timePastGap } from '@domain/time/wall-clock';
import { useLanguage } from '@/locales/use-language';
import { DateBadges } from './date-badges';

interface Props {
  /** Written as YYYY-MM-DD. */
  dates: string[];
  /** Null while the form has none. */
  time: string | null;
  timeZone: string;
}

/** The dates that a form is about to make meetings on, and any that a clock change makes later. */
export function DatesPreview({ dates, time, timeZone }: Props): ReactNode {
  const { t, format } = useLanguage();
  if (dates.length === 0) return null;
  const asDate = (date: string) => format.dayAndYear(new Date(date), 'UTC');
  const asTime = (clock: string) => format.time(new Date(`2000-01-01T${clock}Z`), 'UTC');
  const zone = format.zone(currentZoneName(timeZone));
  const gaps = dates.flatMap((startDate) => {
    const actual = time && timePastGap({ startDate, time, timeZone });
    if (!time || !actual || actual === time) return [];
    return t('series.pastGap', {
      date: asDate(startDate),
      skipped: asTime(time),
      actual: asTime(actual),
      zone,
    });
  });

  return (
    <>
      <DateBadges label={t('series.preview')} dates={dates.map(asDate)} />
      {gaps.length > 0 && (
        <Alert severity="info" role="status">
          {gaps.join(' ')}
        </Alert>
      )}
    </>
  );
}
