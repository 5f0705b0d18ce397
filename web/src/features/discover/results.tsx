import Box from '@mui/material/Box';
import Skeleton from '@mui/material/Skeleton';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import type { City } from '@domain/cities/city';
import type { Filters } from '@domain/discover/filters';
import { SITE } from '@domain/site';
import { useFirstView } from '@/lib/first-view';
import { useNow } from '@/lib/use-now';
import { useViewerTimeZone } from '@/lib/viewer-time-zone';
import { useLanguage } from '@/locales/use-language';
import { focusFallback, keepFocus } from '@/ui/keep-focus';
import { PagedList } from '@/ui/paged-list';
import { visuallyHidden } from '@/ui/visually-hidden';
import { useClubs } from './api/use-clubs';
import { useDates } from './api/use-dates';
import { FoundClubs } from './found-clubs';
import { FoundDates } from './found-dates';
import { NoDates } from './no-dates';

const COLUMN = { display: 'grid', gridTemplateColumns: '100%', gap: 3 };

function Loading(): ReactNode {
  const { t } = useLanguage();
  return (
    <Box role="progressbar" aria-label={t('layout.loading')} sx={{ display: 'grid', gap: 1 }}>
      <Skeleton width="8rem" height={18} />
      {[1, 2, 3, 4].map((key) => (
        <Skeleton key={key} variant="rounded" height={114} />
      ))}
    </Box>
  );
}

interface Props {
  filters: Filters;
  city: City | undefined;
}

export function Results({ filters, city }: Props): ReactNode {
  const { t, format } = useLanguage();
  const now = useNow();
  const rendered = useFirstView()?.discover?.timeZone;
  const timeZone = useViewerTimeZone() ?? rendered ?? SITE.defaultTimeZone;
  const clubs = useClubs(filters);
  const found = useDates(filters, now, timeZone);
  // Clubs stand above the dates, and would push them down from under a finger.
  const dates = (clubs.data ?? clubs.error) ? found : { ...found, data: undefined };

  return (
    <Box ref={keepFocus} tabIndex={-1} {...focusFallback} sx={{ outline: 0 }}>
      <Box role="status" sx={visuallyHidden}>
        {dates.data && t('discover.results.count', { count: dates.data.items.length })}
      </Box>
      <Box sx={COLUMN}>
        <FoundClubs clubs={clubs} />
        <div>
          <PagedList
            list={dates}
            loading={<Loading />}
            empty={<NoDates filters={filters} city={city} loading={<Loading />} />}
            failureTitle={t('discover.results.failed')}
          >
            {(items) => (
              <Box sx={COLUMN}>
                <FoundDates dates={items} filters={filters} now={now} timeZone={timeZone} />
                <Typography variant="body2" color="textSecondary" align="center">
                  {items.length > 0
                    ? t('discover.results.zone', { zone: format.zone(timeZone) })
                    : t('discover.results.unfinished')}
                </Typography>
              </Box>
            )}
          </PagedList>
        </div>
      </Box>
    </Box>
  );
}
