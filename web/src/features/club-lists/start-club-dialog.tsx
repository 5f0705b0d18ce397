import { zodResolver } from '@hookform/resolvers/zod';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import toast from 'react-hot-toast';
import { useNavigate } from 'react-router';
import type { Club } from '@domain/clubs/club';
import { clubInput } from '@domain/clubs/club-input';
import { useCreateClub } from '@/entities/club/api/create-club';
import { ClubCityField } from '@/entities/club/club-city-field';
import { useVerifyOffer } from '@/entities/person/use-verify-offer';
import { paths } from '@/lib/paths';
import { useLanguage } from '@/locales/use-language';
import { FormDialog } from '@/ui/form/form-dialog';
import { TextInput } from '@/ui/form/text-input';

const nameAndCity = clubInput.pick({ name: true, cityId: true });

export function StartClubDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useLanguage();
  const createClub = useCreateClub();
  const navigate = useNavigate();
  const verify = useVerifyOffer();
  const form = useForm({
    resolver: zodResolver(nameAndCity),
    defaultValues: { name: '', cityId: null },
  });

  async function start(body: Pick<Club, 'name' | 'cityId'>): Promise<void> {
    const id = await createClub(body);
    toast.success(t('clubs.start.done'));
    await navigate(paths.moveIn(id));
  }

  return (
    <FormDialog
      title={t('clubs.start.title')}
      text={t('clubs.start.text')}
      submitLabel={t('clubs.start.submit')}
      form={form}
      onSubmit={start}
      onFailure={verify.onFailure}
      onClose={onClose}
    >
      <TextInput name="name" label={t('clubs.start.name')} autoComplete="off" autoFocus />
      <ClubCityField />
      {verify.offer}
    </FormDialog>
  );
}
