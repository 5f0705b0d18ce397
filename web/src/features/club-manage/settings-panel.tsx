import { zodResolver } from '@hookform/resolvers/zod';
import Button from '@mui/material/Button';
import Card from '@mui/material/Card';
import Stack from '@mui/material/Stack';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import toast from 'react-hot-toast';
import { useNavigate } from 'react-router';
import type * as z from 'zod';
import { JOINING, type Club } from '@domain/clubs/club';
import { clubPatch } from '@domain/clubs/club-input';
import { can, ofClub, type Actor } from '@domain/permissions';
import { ClubCityField } from '@/entities/club/club-city-field';
import { paths } from '@/lib/paths';
import { useAction } from '@/lib/use-action';
import { useLanguage } from '@/locales/use-language';
import { ConfirmDialog } from '@/ui/confirm-dialog';
import { DescriptionInput } from '@/ui/form/description-input';
import { Form } from '@/ui/form/form';
import { SubmitButton } from '@/ui/form/submit-button';
import { TextInput } from '@/ui/form/text-input';
import { Note, Section } from '@/ui/section';
import { deleteClub } from './api/delete-club';
import { updateClub } from './api/update-club';
import { ClubPictureField } from './club-picture-field';
import { ExportClub } from './export-club';

const settingsInput = clubPatch.required();

type Fields = z.output<typeof settingsInput>;

function SettingsForm({ club }: { club: Club }): ReactNode {
  const { t } = useLanguage();
  const { name, description, imageUrl, joining, cityId } = club;
  // A field that is untouched here follows what another organiser saves meanwhile.
  const form = useForm({
    resolver: zodResolver(settingsInput),
    values: { name, description, imageUrl, joining, cityId },
    resetOptions: { keepDirtyValues: true },
  });

  async function save(fields: Fields): Promise<void> {
    await updateClub(club.id, fields);
    form.reset(fields, { keepDirtyValues: false });
    toast.success(t('clubManage.settings.done'));
  }

  return (
    <Card sx={{ p: { xs: 2, sm: 2.5 } }}>
      <Form
        form={form}
        onSubmit={save}
        actions={<SubmitButton>{t('clubManage.settings.submit')}</SubmitButton>}
      >
        <TextInput name="name" label={t('clubs.start.name')} autoComplete="off" />
        <ClubCityField />
        <DescriptionInput
          label={t('clubManage.settings.description')}
          saved={{ description, descriptionFormat: club.formatted ? 'markdown' : 'plain' }}
          optional
        />
        <ClubPictureField club={club} />
        <TextInput
          name="joining"
          label={t('clubManage.settings.joining')}
          hint={t('clubManage.settings.joiningHint')}
        >
          {JOINING.map((way) => (
            <option key={way} value={way}>
              {t(`clubManage.settings.joiningOptions.${way}`)}
            </option>
          ))}
        </TextInput>
      </Form>
    </Card>
  );
}

function DeleteClub({ club }: { club: Club }): ReactNode {
  const { t } = useLanguage();
  const navigate = useNavigate();
  const [asking, setAsking] = useState(false);
  const remove = useAction(async () => {
    await deleteClub(club.id);
    toast.success(t('clubManage.delete.done'));
    await navigate(paths.myClubs, { replace: true });
  }, t('clubManage.delete.failed'));

  return (
    <Section title={t('clubManage.delete.title')}>
      <Note>{t('clubManage.delete.text')}</Note>
      <Button
        variant="outlined"
        color="error"
        onClick={() => setAsking(true)}
        sx={{ justifySelf: 'start' }}
      >
        {t('clubManage.delete.open')}
      </Button>
      <ConfirmDialog
        open={asking}
        title={t('clubManage.delete.ask', { club: club.name })}
        text={t('clubManage.delete.warning')}
        confirmLabel={t('clubManage.delete.confirm')}
        busy={remove.busy}
        onConfirm={remove.run}
        onClose={() => setAsking(false)}
      />
    </Section>
  );
}

interface Props {
  club: Club;
  actor: Actor;
  /** Further sections, for any organiser. */
  children: ReactNode;
}

export function SettingsPanel({ club, actor, children }: Props): ReactNode {
  return (
    <Stack spacing={2}>
      <SettingsForm club={club} />
      {children}
      {can(actor, 'export-club', ofClub(club.id)) && <ExportClub clubId={club.id} />}
      {can(actor, 'delete-club', ofClub(club.id)) && <DeleteClub club={club} />}
    </Stack>
  );
}
