import Autocomplete from '@mui/material/Autocomplete';
import TextField from '@mui/material/TextField';
import { useMemo, type ReactNode } from 'react';
import { useController } from 'react-hook-form';
import { useLanguage } from '@/locales/use-language';
import { FLOATING_SHADOW, TARGET } from '@/theme/tokens';
import { useErrorText } from '@/ui/form/use-error-text';
import { findZones, zoneLabel, zoneOptions } from './zone-options';

interface Props {
  hint: string;
  onChosen?: () => void;
}

/** The `timeZone` of the enclosing Form. */
export function TimeZoneField({ hint, onChosen }: Props): ReactNode {
  const { t } = useLanguage();
  const { field, fieldState } = useController<{ timeZone: string }>({ name: 'timeZone' });
  const errorText = useErrorText(fieldState.error);
  const { ref, value, onChange, onBlur } = field;
  // A city can bring a zone that the browser does not list.
  const zones = useMemo(() => zoneOptions(value), [value]);

  return (
    <Autocomplete
      fullWidth
      disableClearable
      autoHighlight
      autoSelect
      options={zones}
      value={value}
      getOptionLabel={zoneLabel}
      filterOptions={(all, { inputValue }) => findZones(all, inputValue)}
      openText={t('form.openList')}
      closeText={t('form.closeList')}
      noOptionsText={t('organise.form.noZone')}
      onChange={(_, zone) => {
        onChosen?.();
        onChange(zone);
      }}
      onBlur={onBlur}
      slotProps={{
        paper: { sx: { mt: 0.5, boxShadow: FLOATING_SHADOW } },
        listbox: { sx: { '& .MuiAutocomplete-option': { minHeight: TARGET } } },
      }}
      sx={{ '& .MuiOutlinedInput-root': { py: '5px' } }}
      renderInput={(input) => (
        <TextField
          {...input}
          inputRef={ref}
          label={t('organise.form.timeZone')}
          error={fieldState.invalid}
          helperText={errorText ?? hint}
        />
      )}
    />
  );
}
