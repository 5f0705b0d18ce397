import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import type { Filters } from '@domain/discover/filters';
import type { Group } from '@domain/groups/group';
import { useOwnBookings } from '@/entities/booking/api/watch-own-bookings';
import { DateList } from '@/entities/group/date-list';
import { useMember } from '@/lib/member';
import { useLanguage } from '@/locales/use-language';
import { CLIPPED_INK } from '@/theme/tokens';
import { visuallyHidden } from '@/ui/visually-hidden';
import type { FoundDate } from './api/use-dates';

interface Props {
  dates: FoundDate[];
  filters: Filters;
  now: Date;
  timeZone: string;
}

/** The agenda. With words it has two parts, so that matches in the title are never lost in the rest. */
export function FoundDates({ dates, filters: { q, city }, now, timeZone }: Props): ReactNode {
  const { t } = useLanguage();
  const bookings = useOwnBookings(
    useMember()?.uid,
    dates.map(({ group }) => group),
  );
  const distances = new Map(dates.map(({ id, distanceKm }) => [id, distanceKm]));

  function whereabouts({ id, cityId, cityName }: Group): string {
    const km = distances.get(id) ?? null;
    if (km === null || !cityName) return cityName;
    // Only the centres of cities are known, so "0 km" would promise too much.
    if (cityId === city) return t('discover.results.inCity', { city: cityName });
    return t('discover.results.away', { city: cityName, km: Math.max(1, Math.round(km)) });
  }

  return [true, false].map((inTitle) => {
    const groups = dates.filter((date) => date.inTitle === inTitle).map(({ group }) => group);
    if (groups.length === 0) return null;
    const title = t(inTitle ? 'discover.results.inTitle' : 'discover.results.elsewhere', { q });
    return (
      <section key={String(inTitle)}>
        <Typography variant="h4" component="h2" sx={q ? { ...CLIPPED_INK, mb: 1 } : visuallyHidden}>
          {q ? title : t('discover.results.dates')}
        </Typography>
        <DateList
          groups={groups}
          bookings={bookings}
          now={now}
          agenda={{ timeZone, whereabouts }}
        />
      </section>
    );
  });
}
