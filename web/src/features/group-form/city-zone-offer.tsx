import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import type { ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import type { City } from '@domain/cities/city';
import { useLanguage } from '@/locales/use-language';
import { zoneOfCity } from './city-zone';
import type { GroupDraft } from './group-draft';

interface Props {
  city: City;
  /** Whether the group exists, and so has a start that another zone can move. */
  exists: boolean;
}

/** Offers a city's zone to a draft that does not take it by itself. */
export function CityZoneOffer({ city, exists }: Props): ReactNode {
  const { t, format } = useLanguage();
  const { setValue, setFocus, formState } = useFormContext<GroupDraft>();
  const [timeZone, follows] = useWatch<GroupDraft, ['timeZone', 'zoneFollowsCity']>({
    name: ['timeZone', 'zoneFollowsCity'],
  });
  const offered = zoneOfCity(city);
  if (follows || offered === null || offered === timeZone) return null;

  const zone = format.zone(offered);
  const accept = (): void => {
    setValue('timeZone', offered, { shouldValidate: formState.isSubmitted });
    // The button goes, and the time is what to check next.
    setFocus('time');
  };
  return (
    <Alert severity="info" role="status">
      <div>
        {t('cityForm.zone.differs', { city: city.name, zone, current: format.zone(timeZone) })}{' '}
        {exists && t('cityForm.zone.moves')}
      </div>
      <Button variant="outlined" size="small" onClick={accept} sx={{ mt: 1 }}>
        {t('cityForm.zone.use', { zone })}
      </Button>
    </Alert>
  );
}
