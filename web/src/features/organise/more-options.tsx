import Accordion from '@mui/material/Accordion';
import AccordionDetails from '@mui/material/AccordionDetails';
import AccordionSummary from '@mui/material/AccordionSummary';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { ChevronDown } from 'lucide-react';
import { useId, useMemo, useState, type ReactNode } from 'react';
import { useFormState } from 'react-hook-form';
import type { Group } from '@domain/group';
import { LIMITS } from '@domain/limits';
import { FieldRow } from '@/components/form/field-row';
import { TextInput } from '@/components/form/text-input';
import { useMailEnabled } from '@/lib/api/use-mail-enabled';
import { organiseWording } from '@/wording/organise';
import type { GroupDraft } from './group-draft';
import { MinimumFields } from './minimum-fields';
import { RepeatFields } from './repeat-fields';
import { StillComingFields } from './still-coming-fields';

const wording = organiseWording.form;
const FOLDED_FIELDS = [
  'arrivalNote',
  'durationMinutes',
  'timeZone',
  'maxGuests',
  'repeat',
  'minMembers',
  'decideHoursBefore',
  'reconfirmHoursBefore',
] as const;

const GUEST_OPTIONS = Array.from({ length: LIMITS.guests + 1 }, (_, count) => (
  <option key={count} value={count}>
    {wording.guestsUpTo(count)}
  </option>
));

function zoneOptions(chosen: string): ReactNode {
  // Browsers list neither UTC nor every name of a zone.
  const zones = new Set([...Intl.supportedValuesOf('timeZone'), 'UTC', chosen]);
  return [...zones].sort().map((zone) => (
    <option key={zone} value={zone}>
      {zone.replaceAll('_', ' ')}
    </option>
  ));
}

interface Props {
  initial: GroupDraft;
  group: Group | undefined;
}

/** The fields that most groups do without. They unfold when in use, or to show an error. */
export function MoreOptions({ initial, group }: Props): ReactNode {
  const { timeZone, maxGuests, hasMinimum, asksStillComing, repeat } = initial;
  const mailEnabled = useMailEnabled();
  const id = useId();
  const zones = useMemo(() => zoneOptions(timeZone), [timeZone]);
  const { errors } = useFormState<GroupDraft>();
  const [open, setOpen] = useState(
    maxGuests !== '0' || hasMinimum || asksStillComing || repeat.every !== '',
  );
  if (!open && FOLDED_FIELDS.some((field) => errors[field])) setOpen(true);

  return (
    <div>
      <Accordion
        expanded={open}
        onChange={() => setOpen(!open)}
        slotProps={{ heading: { component: 'h2' } }}
      >
        <AccordionSummary id={id} aria-controls={`${id}-fields`} expandIcon={<ChevronDown />}>
          <Stack component="span">
            <Typography component="span" sx={{ fontWeight: 600 }}>
              {wording.more}
            </Typography>
            <Typography component="span" variant="body2" color="textSecondary">
              {group ? wording.moreHint : wording.moreHintNew}
            </Typography>
          </Stack>
        </AccordionSummary>
        <AccordionDetails sx={{ pt: 1.5 }}>
          <Stack spacing={2.5}>
            {!group && <RepeatFields />}
            <TextInput name="maxGuests" label={wording.guests} hint={wording.guestsHint}>
              {GUEST_OPTIONS}
            </TextInput>
            <MinimumFields group={group} />
            {(mailEnabled === true || asksStillComing) && <StillComingFields />}
            <TextInput
              name="arrivalNote"
              label={wording.arrivalNote}
              hint={wording.arrivalNoteHint}
              optional
              multiline
              minRows={2}
            />
            <FieldRow>
              <TextInput name="durationMinutes" label={wording.duration} inputMode="numeric" />
              <TextInput name="timeZone" label={wording.timeZone}>
                {zones}
              </TextInput>
            </FieldRow>
          </Stack>
        </AccordionDetails>
      </Accordion>
    </div>
  );
}
