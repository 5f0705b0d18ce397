import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import { ChevronDown, LocateFixed, MapPin } from 'lucide-react';
import { lazy, useState, type ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router';
import type { City } from '@domain/cities/city';
import { areaOf, KM_CHOICES, type Filters } from '@domain/discover/filters';
import { useHydrated } from '@/lib/use-hydrated';
import { useLanguage } from '@/locales/use-language';
import { HUES, RADIUS, tint } from '@/theme/tokens';
import { LazyPart } from '@/ui/lazy-part';
import { visuallyHidden } from '@/ui/visually-hidden';
import { CHOSEN, discoverPath, useShowFilters, type AddressState } from './address';
import { Chip } from './chip';
import { useLocator } from './locate';
import { rememberCity } from './remembered-city';
import { SelectChip } from './select-chip';

const PlaceDialog = lazy(async () => ({ default: (await import('./place-dialog')).PlaceDialog }));

const NOTICE = {
  width: '100%',
  px: 1.75,
  py: 1.25,
  borderRadius: RADIUS.control,
  color: tint(HUES.pending, 'ink'),
  background: tint(HUES.pending, 'wash'),
};

interface Props {
  filters: Filters;
  city: City | null | undefined;
}

export function PlaceFilter({ filters, city }: Props): ReactNode {
  const { t } = useLanguage();
  const show = useShowFilters();
  const navigate = useNavigate();
  const [choosing, setChoosing] = useState(false);
  const close = () => setChoosing(false);
  // In the history, so that Home can hand it over, and the next choice leaves it behind.
  const entry = useLocation().state as AddressState | null;
  const unlocated = useHydrated() && entry?.unlocated;

  const locator = useLocator((answer) => {
    if (typeof answer === 'string') {
      const state: AddressState = { ...CHOSEN, unlocated: answer };
      void navigate(discoverPath(filters), { replace: true, state, preventScrollReset: true });
    } else show({ ...filters, city: null, near: answer, online: false });
  });

  function choose(chosen: City | null): void {
    close();
    locator.cancel();
    rememberCity(chosen);
    show({ ...filters, city: chosen?.id ?? null, near: null, online: filters.online && !chosen });
  }

  const area = areaOf(filters);
  const name = area?.city
    ? (city?.name ?? t('discover.place.someCity'))
    : t(area ? 'discover.place.position' : 'discover.place.anywhere');

  return (
    <>
      <Box sx={{ display: 'flex', gap: 'inherit', width: '100%', '> * + *': { flexShrink: 0 } }}>
        <Chip
          aria-haspopup="dialog"
          aria-label={t('discover.place.chosen', { place: name })}
          data-on={area !== null}
          onClick={() => setChoosing(true)}
        >
          <MapPin size={16} />
          <span>{locator.locating ? t('nearYou.locating') : name}</span>
          <ChevronDown size={16} />
        </Chip>
        {area && (
          <SelectChip
            label={t('discover.place.radius')}
            text={t('discover.place.km', { km: area.km })}
            on={false}
            value={String(area.km)}
            onChange={(km) => show({ ...filters, km: Number(km) })}
          >
            {KM_CHOICES.map((km) => (
              <option key={km} value={km}>
                {t('discover.place.within', { km })}
              </option>
            ))}
          </SelectChip>
        )}
        <Chip onClick={locator.start} title={t('discover.place.nearMe')}>
          <LocateFixed size={16} />
          <Box component="span" sx={area ? visuallyHidden : undefined}>
            {t('discover.place.nearMe')}
          </Box>
        </Chip>
      </Box>
      <Typography
        variant="body2"
        role="status"
        sx={unlocated && !locator.locating ? NOTICE : visuallyHidden}
      >
        {locator.locating
          ? t('nearYou.locating')
          : unlocated && t(`discover.unlocated.${unlocated}`)}
      </Typography>
      {choosing && (
        <LazyPart onFailure={close}>
          <PlaceDialog
            onChoose={choose}
            onLocate={() => {
              close();
              locator.start();
            }}
            onClose={close}
          />
        </LazyPart>
      )}
    </>
  );
}
