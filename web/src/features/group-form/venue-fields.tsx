import FormControl from '@mui/material/FormControl';
import FormControlLabel from '@mui/material/FormControlLabel';
import FormLabel from '@mui/material/FormLabel';
import Radio from '@mui/material/Radio';
import RadioGroup from '@mui/material/RadioGroup';
import { useId, type ReactNode } from 'react';
import { useController, useWatch } from 'react-hook-form';
import { MEETING_TYPES } from '@domain/groups/group';
import { CityInput } from '@/entities/city/city-input';
import { useLanguage } from '@/locales/use-language';
import { FieldRow } from '@/ui/form/field-row';
import { TextInput } from '@/ui/form/text-input';
import { CityZoneOffer } from './city-zone-offer';
import type { GroupDraft } from './group-draft';
import { useGroupCity } from './use-group-city';

interface Props {
  original: GroupDraft;
  /** Whether the group exists already. */
  exists: boolean;
  andLater?: boolean;
  focusCity?: boolean;
}

/** The meeting type, and the location and city or the link that it calls for. */
export function VenueFields({ original, exists, andLater = false, focusCity }: Props): ReactNode {
  const { t } = useLanguage();
  const labelId = useId();
  const { field } = useController<GroupDraft, 'meetingType'>({ name: 'meetingType' });
  const { name, value, onChange } = field;
  const isPublic = useWatch<GroupDraft, 'visibility'>({ name: 'visibility' }) === 'public';
  const { input, newCity } = useGroupCity(original, exists, andLater);

  return (
    <>
      <FormControl>
        <FormLabel id={labelId}>{t('organise.form.meetingType')}</FormLabel>
        <RadioGroup row aria-labelledby={labelId} name={name} value={value} onChange={onChange}>
          {MEETING_TYPES.map((type) => (
            <FormControlLabel
              key={type}
              value={type}
              label={t(`organise.form.meetingTypes.${type}`)}
              control={<Radio />}
            />
          ))}
        </RadioGroup>
      </FormControl>
      {value === 'location' && (
        <FieldRow>
          <TextInput
            name="location"
            label={t('organise.form.location')}
            hint={isPublic ? t('organise.form.locationHint') : t('audienceForm.locationHint')}
          />
          <CityInput {...input} autoFocus={focusCity} sx={{ flex: { sm: '0 0 42%' } }} />
        </FieldRow>
      )}
      {value === 'location' && newCity && <CityZoneOffer city={newCity} exists={exists} />}
      {value === 'online' && (
        <TextInput
          name="meetLink"
          label={t('organise.form.meetLink')}
          hint={t('organise.form.meetLinkHint')}
          inputMode="url"
        />
      )}
    </>
  );
}
