import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { isReversed, type Filters } from '@domain/discover/filters';
import { useLanguage } from '@/locales/use-language';
import { EmptyState } from '@/ui/empty-state';
import { Page } from '@/ui/page';
import { FilterPanel } from './filter-panel';
import { Offer } from './offer';
import { Results } from './results';
import { useChosenCity } from './use-chosen-city';
import { useFilters } from './use-filters';

const LAYOUT = {
  display: 'grid',
  gridTemplateColumns: { xs: '100%', md: '20.5rem minmax(0, 1fr)' },
  alignItems: 'start',
  gap: { xs: 2.5, md: 4, lg: 6 },
  mt: { xs: 1.5, md: 4 },
};

function UnknownCity({ filters }: { filters: Filters }): ReactNode {
  const { t } = useLanguage();
  return (
    <EmptyState
      picture="lost"
      title={t('discover.unknownCity.title')}
      text={t('discover.unknownCity.text')}
      action={
        <Offer first filters={{ ...filters, city: null }}>
          {t('discover.empty.everywhere')}
        </Offer>
      }
    />
  );
}

function ReversedDates({ filters }: { filters: Filters }): ReactNode {
  const { t } = useLanguage();
  return (
    <EmptyState
      picture="bookings"
      title={t('discover.reversed.title')}
      text={t('discover.reversed.text')}
      action={
        <>
          <Offer first filters={{ ...filters, from: filters.to, to: filters.from }}>
            {t('discover.reversed.swap')}
          </Offer>
          <Offer filters={{ ...filters, from: '', to: '' }}>{t('discover.when.any')}</Offer>
        </>
      }
    />
  );
}

export function DiscoverView(): ReactNode {
  const { t } = useLanguage();
  const filters = useFilters();
  const city = useChosenCity(filters.city);

  function results(): ReactNode {
    if (city === null) return <UnknownCity filters={filters} />;
    if (isReversed(filters)) return <ReversedDates filters={filters} />;
    return <Results filters={filters} city={city} />;
  }

  return (
    <Page width="medium">
      <Typography variant="h1">{t('discover.title')}</Typography>
      <Typography color="textSecondary" sx={{ display: { xs: 'none', md: 'block' }, mt: 1 }}>
        {t('discover.intro')}
      </Typography>
      <Box sx={LAYOUT}>
        <FilterPanel filters={filters} city={city} />
        {results()}
      </Box>
    </Page>
  );
}
