import type { ReactNode } from 'react';
import type { City } from '@domain/cities/city';
import { isNarrowed, areaOf, KM_CHOICES, type Filters } from '@domain/discover/filters';
import { paths } from '@/lib/paths';
import { useLanguage } from '@/locales/use-language';
import { EmptyState } from '@/ui/empty-state';
import { LinkButton } from '@/ui/link-button';
import { useAnyNear } from './api/use-any-near';
import { Offer } from './offer';

interface Props {
  filters: Filters;
  city: City | undefined;
  loading: ReactNode;
}

/** Says whether the place or the other filters are why nothing was found, and offers what helps. */
export function NoDates({ filters, city, loading }: Props): ReactNode {
  const { t } = useLanguage();
  const anyNear = useAnyNear(filters);
  if (anyNear === undefined) return loading;

  const area = areaOf(filters);
  const { km, near, q } = filters;
  const narrowed = isNarrowed(filters);
  const start = (
    <LinkButton to={paths.createGroup} variant={area || narrowed ? 'outlined' : 'contained'}>
      {t('discover.empty.start')}
    </LinkButton>
  );
  const onlyArea = { city: filters.city, near, km };

  if (!area) {
    const clear = (
      <Offer first filters={onlyArea}>
        {t('discover.empty.clear')}
      </Offer>
    );
    return (
      <EmptyState
        picture={narrowed ? 'search' : 'groups'}
        title={t(narrowed ? 'discover.empty.filtered' : 'discover.empty.none')}
        text={t(narrowed ? 'discover.empty.filteredText' : 'discover.empty.noneText')}
        action={
          <>
            {narrowed && clear}
            {start}
          </>
        }
      />
    );
  }

  const wider = KM_CHOICES.find((radius) => radius > km);
  const everywhere = (
    <Offer first={q !== '' || !anyNear} filters={{ ...filters, city: null, near: null }}>
      {t('discover.empty.everywhere')}
    </Offer>
  );
  const nothingNear = city
    ? t('discover.empty.nearCity', { km, city: city.name })
    : t('discover.empty.near', { km });
  return (
    <EmptyState
      picture={anyNear ? 'search' : 'lost'}
      title={anyNear ? t('discover.empty.filtered') : nothingNear}
      text={anyNear ? t('discover.empty.filteredNear', { km }) : t('discover.empty.nearText')}
      action={
        <>
          {/* Words may well name another city. */}
          {q && everywhere}
          {anyNear && (
            <Offer first={!q} filters={onlyArea}>
              {t('discover.empty.allNear')}
            </Offer>
          )}
          {wider && (
            <Offer first={!q && !anyNear} filters={{ ...filters, km: wider }}>
              {t('discover.empty.widen', { km: wider })}
            </Offer>
          )}
          {!wider && !q && everywhere}
          <Offer filters={{ ...filters, online: true }}>{t('discover.empty.online')}</Offer>
          {start}
        </>
      }
    />
  );
}
