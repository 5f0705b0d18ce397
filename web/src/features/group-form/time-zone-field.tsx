import Autocomplete from '@mui/material/Autocomplete';
import TextField from '@mui/material/TextField';
import { useState, type ReactNode } from 'react';
import { useController } from 'react-hook-form';
import { FLOATING_SHADOW, TARGET } from '@/theme/tokens';
import { organiseWording } from '@/wording/organise';
import type { GroupDraft } from './group-draft';
import { findZones, zoneLabel, zoneOptions } from './zone-options';

const wording = organiseWording.form;

export function TimeZoneField(): ReactNode {
  const { field, fieldState } = useController<GroupDraft, 'timeZone'>({ name: 'timeZone' });
  const { ref, value, onChange, onBlur } = field;
  const [zones] = useState(() => zoneOptions(value));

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
      noOptionsText={wording.noZone}
      onChange={(_, zone) => onChange(zone)}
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
          label={wording.timeZone}
          error={fieldState.invalid}
          helperText={fieldState.error?.message ?? wording.timeZoneHint}
        />
      )}
    />
  );
}
