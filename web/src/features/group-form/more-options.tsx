import Accordion from '@mui/material/Accordion';
import AccordionDetails from '@mui/material/AccordionDetails';
import AccordionSummary from '@mui/material/AccordionSummary';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { ChevronDown } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import { useFormContext, useFormState } from 'react-hook-form';
import { changedFields } from '@domain/changed-fields';
import type { Group } from '@domain/groups/group';
import { LIMITS } from '@domain/limits';
import { SITE } from '@domain/site';
import { useMailEnabled } from '@/entities/site/api/get-features';
import { browserTimeZone } from '@/lib/viewer-time-zone';
import { TimeZoneField } from '@/entities/time-zone/time-zone-field';
import { useLanguage } from '@/locales/use-language';
import { FieldRow } from '@/ui/form/field-row';
import { SwitchInput } from '@/ui/form/switch-input';
import { TextInput } from '@/ui/form/text-input';
import { AdmissionFields } from './admission-fields';
import { blankDraft, type GroupDraft } from './group-draft';
import { MinimumFields } from './minimum-fields';
import { OpeningFields } from './opening-fields';
import { QuestionFields } from './question-fields';
import { RepeatFields } from './repeat-fields';
import { StillComingFields } from './still-coming-fields';
import { useVerifiedOnly } from './use-verified-only';

const OPTIONS = [
  'maxGuests',
  'hasMinimum',
  'asksStillComing',
  'admission',
  'verifiedOnly',
  'showGoing',
  'opensLater',
  'price',
  'paymentLink',
  'questions',
  'arrivalNote',
  'timeZone',
] as const;
const FOLDED_FIELDS = [
  ...OPTIONS,
  'durationMinutes',
  'repeat',
  'clubId',
  'visibility',
  'minMembers',
  'decideHoursBefore',
  'reconfirmHoursBefore',
  'drawHoursBefore',
  'opensHoursBefore',
] as const;

const GUEST_COUNTS = Array.from({ length: LIMITS.guests + 1 }, (_, count) => count);

function usesAnOption(draft: GroupDraft): boolean {
  const blank = blankDraft(draft.zoneFollowsCity ? draft.timeZone : browserTimeZone());
  return draft.repeat.every !== '' || changedFields(blank, draft, OPTIONS).length > 0;
}

interface Props {
  initial: GroupDraft;
  group: Group | undefined;
  /** The club and the visibility, unless the form shows them elsewhere. */
  audience: ReactNode;
  mayRepeat: boolean;
}

/** The fields that most groups do without. They unfold when in use, or to show an error. */
export function MoreOptions({ initial, group, audience, mayRepeat }: Props): ReactNode {
  const { t } = useLanguage();
  const mailEnabled = useMailEnabled();
  const id = useId();
  const { errors } = useFormState<GroupDraft>();
  const { setValue } = useFormContext<GroupDraft>();
  const wantVerifiedOnly = useVerifiedOnly();
  const [open, setOpen] = useState(
    () => usesAnOption(initial) || (Boolean(audience) && initial.visibility !== 'public'),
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
              {t('organise.form.more')}
            </Typography>
            <Typography component="span" variant="body2" color="textSecondary">
              {!mayRepeat
                ? t('organise.form.moreHint')
                : t(audience ? 'organise.form.moreHintNew' : 'organise.form.moreHintInClub')}
            </Typography>
          </Stack>
        </AccordionSummary>
        <AccordionDetails sx={{ pt: 1.5 }}>
          <Stack spacing={2.5}>
            {mayRepeat && <RepeatFields />}
            {audience}
            <TextInput
              name="maxGuests"
              label={t('organise.form.guests')}
              hint={t('organise.form.guestsHint')}
            >
              {GUEST_COUNTS.map((count) => (
                <option key={count} value={count}>
                  {t('organise.form.guestsUpTo', { count })}
                </option>
              ))}
            </TextInput>
            <MinimumFields group={group} />
            {(mailEnabled === true || initial.asksStillComing) && (
              <StillComingFields group={group} onSwitch={wantVerifiedOnly} />
            )}
            <AdmissionFields group={group} onChoose={wantVerifiedOnly} />
            <SwitchInput
              name="verifiedOnly"
              label={t('organise.form.verifiedOnly')}
              hint={t('organise.form.verifiedOnlyHint')}
            />
            <SwitchInput
              name="showGoing"
              label={t('organise.form.showGoing')}
              hint={t('organise.form.showGoingHint')}
            />
            <OpeningFields />
            <FieldRow>
              <TextInput
                name="price"
                label={t('organise.form.price')}
                hint={t('organise.form.priceHint', { site: SITE.name })}
                autoComplete="off"
                optional
              />
              <TextInput
                name="paymentLink"
                label={t('organise.form.paymentLink')}
                hint={t('organise.form.paymentLinkHint')}
                inputMode="url"
                optional
              />
            </FieldRow>
            <QuestionFields group={group} />
            <TextInput
              name="arrivalNote"
              label={t('organise.form.arrivalNote')}
              hint={t('organise.form.arrivalNoteHint')}
              optional
              multiline
              minRows={2}
            />
            <FieldRow>
              <TextInput
                name="durationMinutes"
                label={t('organise.form.duration')}
                inputMode="numeric"
              />
              <TimeZoneField
                hint={t('organise.form.timeZoneHint')}
                onChosen={() => setValue('zoneFollowsCity', false)}
              />
            </FieldRow>
          </Stack>
        </AccordionDetails>
      </Accordion>
    </div>
  );
}
