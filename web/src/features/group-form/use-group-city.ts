import { useEffect, useState } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import type { City } from '@domain/cities/city';
import type { CityInputProps } from '@/entities/city/city-input';
import { useCityField } from '@/entities/city/use-city-field';
import { useClub } from '@/entities/club/api/watch-club';
import { browserTimeZone } from '@/lib/viewer-time-zone';
import { useLanguage } from '@/locales/use-language';
import { zoneFor } from './city-zone';
import type { GroupDraft } from './group-draft';
import { lastCity, setLastCity } from './last-city';

const WATCHED = ['meetingType', 'timeZone', 'zoneFollowsCity', 'clubId', 'visibility'] as const;

interface GroupCity {
  input: CityInputProps;
  /** The city, unless the group exists and had it already. */
  newCity: City | undefined;
}

/** The group form's city, with its default and the time zone that follows it. */
export function useGroupCity(original: GroupDraft, exists: boolean, andLater: boolean): GroupCity {
  const { t, format } = useLanguage();
  const { getValues, setValue, formState } = useFormContext<GroupDraft>();
  const [meetingType, timeZone, zoneFollowsCity, clubId, visibility] = useWatch<
    GroupDraft,
    typeof WATCHED
  >({ name: WATCHED });
  // Only a form that began empty has a zone that follows.
  const isBlank = original.zoneFollowsCity;
  const [last] = useState(lastCity);
  const [touched, setTouched] = useState(false);

  const { city, input } = useCityField({
    known: last,
    shown: meetingType === 'location',
    onChoose(chosen) {
      setTouched(true);
      if (chosen ?? isBlank) setLastCity(chosen);
    },
  });

  const club = useClub(isBlank && !touched && clubId ? clubId : null).data;
  const clubCity = club && (club.cityId ?? last?.id);
  useEffect(() => {
    if (clubCity && getValues('cityId') === null) setValue('cityId', clubCity);
  }, [clubCity, getValues, setValue]);

  const zone = zoneFor({ meetingType, timeZone, zoneFollowsCity }, city, browserTimeZone());
  const shouldValidate = formState.isSubmitted;
  useEffect(() => {
    if (zone !== timeZone) setValue('timeZone', zone, { shouldValidate });
  }, [zone, timeZone, shouldValidate, setValue]);

  const hints = [
    city && zoneFollowsCity
      ? t('cityForm.zone.follows', { zone: format.zone(zone) })
      : t(`cityForm.groupHint.${visibility === 'public' ? 'public' : 'unlisted'}`),
    andLater && original.cityId === null && t('cityForm.andLater'),
  ];
  return {
    input: { ...input, helperText: input.helperText ?? hints.filter(Boolean).join(' ') },
    newCity: city && (!exists || city.id !== original.cityId) ? city : undefined,
  };
}
