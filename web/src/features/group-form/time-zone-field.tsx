import Autocomplete from '@mui/material/Autocomplete';
import TextField from '@mui/material/TextField';
import { useMemo, type ReactNode } from 'react';
import { useController, useFormContext } from 'react-hook-form';
import { useLanguage } from '@/locales/use-language';
import { FLOATING_SHADOW, TARGET } from '@/theme/tokens';
import { useErrorText } from '@/ui/form/use-error-text';
import type { GroupDraft } from './group-draft';
import { findZones, zoneLabel, zoneOptions } from './zone-options';

export function TimeZoneField(): ReactNode {
  const { t } = useLanguage();
  const { setValue } = useFormContext<GroupDraft>();
  const { field, fieldState } = useController<GroupDraft, 'timeZone'>({ name: 'timeZone' });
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
        setValue('zoneFollowsCity', false);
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
          helperText={errorText ?? t('organise.form.timeZoneHint')}
        />
      )}
    />
  );
}
