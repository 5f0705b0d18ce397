import { lazy, useState, type ReactNode } from 'react';
import { WHEN_CHOICES, type Filters } from '@domain/discover/filters';
import type { Language } from '@domain/language/language';
import { useLanguage } from '@/locales/use-language';
import { LazyPart } from '@/ui/lazy-part';
import { useShowFilters } from './address';
import { Chip } from './chip';
import { ToggleChip } from './toggle-chip';

const DatesDialog = lazy(async () => ({ default: (await import('./dates-dialog')).DatesDialog }));

/** Empty without dates. */
function describeDates(filters: Filters, { t, format }: Language): string {
  const [from = '', to = ''] = [filters.from, filters.to].map(
    (day) => day && format.day(new Date(day), 'UTC'),
  );
  if (filters.from === filters.to) return from;
  if (!to) return t('discover.when.onwards', { from });
  return from ? t('discover.when.between', { from, to }) : t('discover.when.until', { to });
}

export function WhenFilter({ filters }: { filters: Filters }): ReactNode {
  const language = useLanguage();
  const { t } = language;
  const show = useShowFilters();
  const [choosing, setChoosing] = useState(false);
  const close = () => setChoosing(false);
  const dates = describeDates(filters, language);

  return (
    <>
      {WHEN_CHOICES.map((span) => (
        <ToggleChip
          key={span}
          on={filters.when === span}
          leadsTo={{ ...filters, when: filters.when === span ? null : span, from: '', to: '' }}
        >
          {t(`discover.when.${span}`)}
        </ToggleChip>
      ))}
      <Chip
        aria-haspopup="dialog"
        aria-label={dates ? t('discover.when.chosen', { dates }) : undefined}
        data-on={dates !== ''}
        onClick={() => setChoosing(true)}
      >
        <span>{dates || t('discover.when.dates')}</span>
      </Chip>
      {choosing && (
        <LazyPart onFailure={close}>
          <DatesDialog
            days={filters}
            onChoose={(days) => {
              close();
              show({ ...filters, ...days, when: null });
            }}
            onClose={close}
          />
        </LazyPart>
      )}
    </>
  );
}
