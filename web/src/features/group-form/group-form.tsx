import { zodResolver } from '@hookform/resolvers/zod';
import Box from '@mui/material/Box';
import Card from '@mui/material/Card';
import TextField from '@mui/material/TextField';
import useMediaQuery from '@mui/material/useMediaQuery';
import type { ReactNode } from 'react';
import { FormProvider } from 'react-hook-form';
import type { Group } from '@domain/groups/group';
import { useVerifyOffer } from '@/entities/person/use-verify-offer';
import { errorCode } from '@/lib/failure';
import { useSignedInMember } from '@/lib/member';
import { CategoryField } from '@/entities/category/category-field';
import { useLanguage } from '@/locales/use-language';
import { DescriptionInput } from '@/ui/form/description-input';
import { FieldRow } from '@/ui/form/field-row';
import { Form } from '@/ui/form/form';
import { SubmitButton } from '@/ui/form/submit-button';
import { TextInput } from '@/ui/form/text-input';
import { AudienceFields } from './audience-fields';
import { CoverFields } from './cover-fields';
import { DraftCoverArt } from './draft-cover-art';
import { draftSchema } from './draft-schema';
import type { GroupDraft, GroupRequest } from './group-draft';
import { InvitationPreview } from './invitation-preview';
import { MoreOptions } from './more-options';
import { useDraftForm } from './use-draft-form';
import { VenueFields } from './venue-fields';
import { WhenFields } from './when-fields';

const READ_ONLY = { fullWidth: true, slotProps: { input: { readOnly: true } } };

const COLUMNS = {
  display: 'grid',
  gridTemplateColumns: { xs: '100%', md: 'minmax(0, 1fr) clamp(280px, 33%, 380px)' },
  alignItems: 'start',
  gap: 3,
};

/** Where there is no room for the whole invitation, its cover heads the form. */
const BANNER = {
  aspectRatio: { xs: '3', sm: '4' },
  mx: { xs: -2, sm: -4 },
  mt: { xs: -2, sm: -4 },
  mb: 2.5,
};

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
  const { t } = useLanguage();
  const { original, group, andLater, mayRepeat = false, focusCity, ...rest } = props;
  const { submitLabel, disabled, children, onSubmit, onFailure } = rest;
  const member = useSignedInMember();
  const verify = useVerifyOffer();
  const schema = draftSchema({ original, group, andLater, now: () => new Date() });
  const { form, initial } = useDraftForm(original, zodResolver(schema));
  const hasRoom = useMediaQuery((theme) => theme.breakpoints.up('md'));
  const audience = <AudienceFields group={group} />;
  // Someone who sets out to make a club's group sees at once whose it is, and who can see it.
  const forClub = !group && initial.clubId !== '';
  const submit = <SubmitButton disabled={disabled}>{submitLabel}</SubmitButton>;

  function fail(error: unknown): void {
    verify.onFailure(error);
    // On a phone, its toast would cover the way to verify.
    if (errorCode(error) !== 'unverified') onFailure(error);
  }

  return (
    <FormProvider {...form}>
      <Box sx={COLUMNS}>
        <Card sx={{ p: { xs: 2, sm: 4 } }}>
          {!hasRoom && (
            <Box sx={BANNER}>
              <DraftCoverArt group={group} />
            </Box>
          )}
          <Form form={form} actions={submit} onSubmit={onSubmit} onFailure={fail}>
            {forClub && audience}
            <Box sx={{ input: { typography: { xs: 'h5', sm: 'h3' } } }}>
              <TextInput name="groupName" label={t('organise.form.groupName')} autoComplete="off" />
            </Box>
            <FieldRow>
              <CategoryField kept={group && original.category} />
              <TextInput
                name="maxMembers"
                label={t('organise.form.maxMembers')}
                inputMode="numeric"
              />
            </FieldRow>
            <VenueFields
              original={original}
              exists={group !== undefined}
              andLater={andLater}
              focusCity={focusCity}
            />
            <WhenFields />
            <DescriptionInput label={t('organise.form.description')} saved={original} />
            <CoverFields group={group} />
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
            {verify.offer}
          </Form>
        </Card>
        {hasRoom && <InvitationPreview original={original} group={group} />}
      </Box>
    </FormProvider>
  );
}
