import { useEffect, useState } from 'react';
import { useController, useFormContext } from 'react-hook-form';
import type { City } from '@domain/cities/city';
import { useLanguage } from '@/locales/use-language';
import { useErrorText } from '@/ui/form/use-error-text';
import { useCity } from './api/get-city';
import type { CityInputProps } from './city-input';

/** Stands for typed text that is no city yet. It is no id either, so every schema refuses it. */
const UNCHOSEN = 'unchosen';

interface Fields {
  cityId: string | null;
}

interface Options {
  /** A city that is at hand, and need not be asked for. */
  known?: City | null;
  /** Whether the input is on the page. */
  shown?: boolean;
  /** Told of what the person chose or cleared, and not of what the form set. */
  onChoose?: (city: City | null) => void;
}

interface CityField {
  /** Undefined while it is being typed or loaded. */
  city: City | null | undefined;
  /** Its `helperText` is what is wrong, if anything. */
  input: CityInputProps;
}

/** Binds a CityInput to the `cityId` of the enclosing Form. */
export function useCityField({ known, shown = true, onChoose }: Options = {}): CityField {
  const { t } = useLanguage();
  const { getValues, setValue } = useFormContext<Fields>();
  const { field, fieldState } = useController<Fields, 'cityId'>({ name: 'cityId' });
  const { value: id, ref, onChange } = field;
  const errorText = useErrorText(fieldState.error);
  const [chosen, setChosen] = useState(known);
  const atHand = chosen?.id === id ? chosen : undefined;
  const toLoad = id === UNCHOSEN || atHand ? null : id;
  const loaded = useCity(toLoad);
  const city = id === null ? null : (atHand ?? loaded.data);

  // Unchosen text does not outlast its input, so neither may the mark for it.
  useEffect(() => {
    if (getValues('cityId') === UNCHOSEN) setValue('cityId', null, { shouldValidate: true });
  }, [shown, getValues, setValue]);

  const fault = errorText && id === UNCHOSEN ? t('city.problems.unchosen') : errorText;
  return {
    city,
    input: {
      label: t('cityForm.label'),
      value: city ?? null,
      inputRef: ref,
      error: fieldState.invalid,
      placeholder: toLoad && !loaded.error ? t('cityForm.loading') : undefined,
      helperText: fault ?? (loaded.error ? t('cityForm.notLoaded') : undefined),
      onUnchosen(unchosen) {
        onChange(unchosen ? UNCHOSEN : null);
        if (!unchosen) onChoose?.(null);
      },
      onChange(next) {
        setChosen(next);
        onChange(next?.id ?? null);
        onChoose?.(next);
      },
    },
  };
}
