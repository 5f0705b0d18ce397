import FormControl from '@mui/material/FormControl';
import FormControlLabel from '@mui/material/FormControlLabel';
import FormLabel from '@mui/material/FormLabel';
import Radio from '@mui/material/Radio';
import RadioGroup from '@mui/material/RadioGroup';
import { useId, type ReactNode } from 'react';
import { useController } from 'react-hook-form';
import { MEETING_TYPES } from '@domain/groups/group';
import { TextInput } from '@/ui/form/text-input';
import { organiseWording } from '@/wording/organise';
import type { GroupDraft } from './group-draft';

const wording = organiseWording.form;

/** The meeting type, and the location or the link that it calls for. */
export function VenueFields(): ReactNode {
  const labelId = useId();
  const { field } = useController<GroupDraft, 'meetingType'>({ name: 'meetingType' });
  const { name, value, onChange } = field;

  return (
    <>
      <FormControl>
        <FormLabel id={labelId}>{wording.meetingType}</FormLabel>
        <RadioGroup row aria-labelledby={labelId} name={name} value={value} onChange={onChange}>
          {MEETING_TYPES.map((type) => (
            <FormControlLabel
              key={type}
              value={type}
              label={wording.meetingTypes[type]}
              control={<Radio />}
            />
          ))}
        </RadioGroup>
      </FormControl>
      {value === 'location' && (
        <TextInput name="location" label={wording.location} hint={wording.locationHint} />
      )}
      {value === 'online' && (
        <TextInput
          name="meetLink"
          label={wording.meetLink}
          hint={wording.meetLinkHint}
          inputMode="url"
        />
      )}
    </>
  );
}
