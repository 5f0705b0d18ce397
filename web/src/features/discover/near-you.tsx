import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { LocateFixed, MapPin } from 'lucide-react';
import { useId, useRef, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import type { Filters } from '@domain/discover/filters';
import { paths } from '@/lib/paths';
import { useLanguage } from '@/locales/use-language';
import { CHOSEN, discoverPath, type AddressState } from './address';
import { useLocator } from './locate';
import { useRememberedCity } from './remembered-city';
import { SearchField } from './search-field';

/** The button's column is fixed, because its words change once the remembered city is known. */
const LAYOUT = {
  display: 'grid',
  gridTemplateColumns: { xs: '100%', sm: 'minmax(0, 1fr) 17rem', md: 'auto minmax(0, 1fr) 17rem' },
  alignItems: 'center',
  gap: { xs: 1, sm: 1.5 },
  mb: { xs: 2, md: 3 },
};

/** The way into Discover from Home. Until the app is there, it is a plain form. */
export function NearYou(): ReactNode {
  const { t } = useLanguage();
  const titleId = useId();
  const navigate = useNavigate();
  const city = useRememberedCity();
  const words = useRef<HTMLInputElement>(null);

  function show(filters: Partial<Filters>, state: AddressState = CHOSEN): void {
    void navigate(discoverPath({ city: city?.id, q: words.current?.value, ...filters }), { state });
  }

  // Without a position it is still this weekend, and Discover says why it is not near.
  const locator = useLocator((answer) => {
    if (typeof answer === 'string') show({ when: 'weekend' }, { ...CHOSEN, unlocated: answer });
    else show({ when: 'weekend', near: answer });
  });
  const weekend = city ? t('nearYou.weekendIn', { city: city.name }) : t('nearYou.weekend');

  return (
    <Box
      component="form"
      role="search"
      aria-labelledby={titleId}
      action={paths.discover}
      onSubmit={(event) => {
        event.preventDefault();
        show({});
      }}
      sx={LAYOUT}
    >
      <Typography
        variant="h3"
        component="h2"
        id={titleId}
        sx={{ gridColumn: { xs: '1 / -1', md: 'auto' }, mr: { md: 2 } }}
      >
        {t('nearYou.title')}
      </Typography>
      <SearchField
        ref={words}
        aria-label={t('nearYou.label')}
        placeholder={city ? t('nearYou.hintNear', { city: city.name }) : t('nearYou.hint')}
      />
      <Button
        type="submit"
        name="when"
        value="weekend"
        variant="contained"
        startIcon={city ? <MapPin size={18} /> : <LocateFixed size={18} />}
        onClick={(event) => {
          event.preventDefault();
          if (city) show({ when: 'weekend' });
          else locator.start();
        }}
        sx={{ height: 48 }}
      >
        <Typography variant="inherit" component="span" aria-live="polite" noWrap>
          {locator.locating ? t('nearYou.locating') : weekend}
        </Typography>
      </Button>
    </Box>
  );
}
