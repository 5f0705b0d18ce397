import { zodResolver } from '@hookform/resolvers/zod';
import Card from '@mui/material/Card';
import TextField from '@mui/material/TextField';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { CATEGORIES } from '@domain/groups/categories';
import type { Group } from '@domain/groups/group';
import { useSignedInMember } from '@/lib/member';
import { useLanguage } from '@/locales/use-language';
import { FieldRow } from '@/ui/form/field-row';
import { Form } from '@/ui/form/form';
import { SubmitButton } from '@/ui/form/submit-button';
import { TextInput } from '@/ui/form/text-input';
import { AudienceFields } from './audience-fields';
import { draftSchema } from './draft-schema';
import type { GroupDraft, GroupRequest } from './group-draft';
import { MoreOptions } from './more-options';
import { useDraftForm } from './use-draft-form';
import { VenueFields } from './venue-fields';

const READ_ONLY = { fullWidth: true, slotProps: { input: { readOnly: true } } };

interface Props {
  original: GroupDraft;
  /** The group that is being edited, if it is not a new one. */
  group?: Group;
  /** Whether the edit is for the later meetings of its series too. */
  andLater?: boolean;
  /** Whether it can be made a series. */
  mayRepeat?: boolean;
  /** Whether it opens at the city. */
  focusCity?: boolean;
  submitLabel: string;
  /** While what it would do cannot be shown yet. */
  disabled?: boolean;
  onSubmit: (details: GroupRequest) => Promise<void>;
  onFailure: (error: unknown) => void;
  /** Stands last, above the button. */
  children?: ReactNode;
}

/** The form of both Create Group and Update Group. */
export function GroupForm(props: Props): ReactNode {
  const { t, format } = useLanguage();
  const { original, group, andLater, mayRepeat = false, focusCity, ...rest } = props;
  const { submitLabel, disabled, children, ...handlers } = rest;
  const member = useSignedInMember();
  const schema = draftSchema({ original, group, andLater, now: () => new Date() });
  const { form, initial } = useDraftForm(original, zodResolver(schema));
  const timeZone = useWatch({ control: form.control, name: 'timeZone' });
  const audience = <AudienceFields group={group} />;
  // Someone who sets out to make a club's group sees at once whose it is, and who can see it.
  const forClub = !group && initial.clubId !== '';
  const submit = <SubmitButton disabled={disabled}>{submitLabel}</SubmitButton>;

  return (
    <Card sx={{ maxWidth: 820, p: { xs: 2, sm: 4 } }}>
      <Form form={form} actions={submit} {...handlers}>
        {forClub && audience}
        <FieldRow>
          <TextInput name="groupName" label={t('organise.form.groupName')} autoComplete="off" />
          <TextInput name="category" label={t('organise.form.category')}>
            <option value="" disabled>
              {t('organise.form.categoryPlaceholder')}
            </option>
            {CATEGORIES.map((category) => (
              <option key={category} value={category}>
                {t(`categories.names.${category}`)}
              </option>
            ))}
          </TextInput>
        </FieldRow>
        <VenueFields
          original={original}
          exists={group !== undefined}
          andLater={andLater}
          focusCity={focusCity}
        />
        <FieldRow>
          <TextInput name="startDate" label={t('organise.form.startDate')} type="date" />
          <TextInput
            name="time"
            label={t('organise.form.time')}
            type="time"
            hint={format.zone(timeZone)}
          />
          <TextInput name="maxMembers" label={t('organise.form.maxMembers')} inputMode="numeric" />
        </FieldRow>
        <TextInput
          name="description"
          label={t('organise.form.description')}
          multiline
          minRows={4}
        />
        <TextInput
          name="imageUrl"
          label={t('organise.form.imageUrl')}
          hint={t('organise.form.imageHint')}
          inputMode="url"
          optional
        />
        <MoreOptions
          initial={initial}
          group={group}
          audience={!forClub && audience}
          mayRepeat={mayRepeat}
        />
        <FieldRow>
          <TextField
            {...READ_ONLY}
            label={t('organise.form.userName')}
            value={member.displayName ?? ''}
          />
          <TextField
            {...READ_ONLY}
            label={t('organise.form.userEmail')}
            value={member.email ?? ''}
            helperText={t('organise.form.userEmailHint')}
          />
        </FieldRow>
        {children}
      </Form>
    </Card>
  );
}
