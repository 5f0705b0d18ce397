import type { ReactNode } from 'react';
import { CityInput } from '@/entities/city/city-input';
import { useCityField } from '@/entities/city/use-city-field';
import { useLanguage } from '@/locales/use-language';

/** The `cityId` of the enclosing Form. */
export function ClubCityField({ autoFocus }: { autoFocus?: boolean }): ReactNode {
  const { t } = useLanguage();
  const { input } = useCityField();
  return (
    <CityInput
      {...input}
      helperText={input.helperText ?? t('cityForm.clubHint')}
      autoFocus={autoFocus}
    />
  );
}
