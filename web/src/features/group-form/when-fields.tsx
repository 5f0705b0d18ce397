import Box from '@mui/material/Box';
import TextField from '@mui/material/TextField';
import { useState, type ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { useLanguage } from '@/locales/use-language';
import { TextInput } from '@/ui/form/text-input';
import { endTimeOf, minutesUntil, typedMinutes } from './draft-times';
import type { GroupDraft } from './group-draft';

const ROW = {
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fit, minmax(140px, 1fr))',
  gap: '20px 12px',
  '& > :first-of-type': { gridColumn: { xs: '1 / -1', sm: 'auto' } },
};

/** The start, and the end, which is another way to type the duration. */
export function WhenFields(): ReactNode {
  const { t, format } = useLanguage();
  const { setValue, formState } = useFormContext<GroupDraft>();
  const [startDate, time, timeZone, durationMinutes] = useWatch<
    GroupDraft,
    ['startDate', 'time', 'timeZone', 'durationMinutes']
  >({ name: ['startDate', 'time', 'timeZone', 'durationMinutes'] });
  const timing = { startDate, time, timeZone, durationMinutes };
  const minutes = typedMinutes(timing);
  // A time that is half typed gives no duration, and must not be replaced by the last whole one.
  const [typedEnd, setTypedEnd] = useState<string>();

  function changeEnd(end: string): void {
    setTypedEnd(end);
    const wanted = minutesUntil(end, timing);
    const options = { shouldDirty: true, shouldValidate: formState.isSubmitted };
    if (wanted) setValue('durationMinutes', String(wanted), options);
  }

  return (
    <Box sx={ROW}>
      <TextInput name="startDate" label={t('organise.form.startDate')} type="date" />
      <TextInput
        name="time"
        label={t('organise.form.time')}
        type="time"
        hint={format.zone(timeZone)}
      />
      <TextField
        type="time"
        label={t('organise.form.endTime')}
        value={typedEnd ?? endTimeOf(timing)}
        disabled={time === ''}
        helperText={minutes && t('organise.form.lasts', { duration: format.duration(minutes) })}
        onChange={({ target }) => changeEnd(target.value)}
        onBlur={() => setTypedEnd(undefined)}
      />
    </Box>
  );
}
