import { zodResolver } from '@hookform/resolvers/zod';
import Button from '@mui/material/Button';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import toast from 'react-hot-toast';
import type { Club } from '@domain/clubs/club';
import { clubInput } from '@domain/clubs/club-input';
import { CityPrompt } from '@/entities/city/city-prompt';
import { ClubCityField } from '@/entities/club/club-city-field';
import { useLanguage } from '@/locales/use-language';
import { FormDialog } from '@/ui/form/form-dialog';
import { updateClub } from './api/update-club';

const cityOnly = clubInput.pick({ cityId: true });

function CityDialog({ clubId, onClose }: { clubId: string; onClose: () => void }): ReactNode {
  const { t } = useLanguage();
  const form = useForm({ resolver: zodResolver(cityOnly), defaultValues: { cityId: null } });

  async function save({ cityId }: Pick<Club, 'cityId'>): Promise<void> {
    if (cityId === null) return;
    await updateClub(clubId, { cityId });
    toast.success(t('clubManage.settings.done'));
  }

  return (
    <FormDialog
      title={t('group.addCity.add')}
      submitLabel={t('cityForm.save')}
      form={form}
      onSubmit={save}
      onClose={onClose}
    >
      <ClubCityField autoFocus />
    </FormDialog>
  );
}

/** For an organiser of the club. */
export function AddClubCity({ club }: { club: Club }): ReactNode {
  const { t } = useLanguage();
  const [open, setOpen] = useState(false);
  return (
    <>
      {club.cityId === null && (
        <CityPrompt text={t('group.addCity.missing.club')}>
          <Button variant="outlined" size="small" onClick={() => setOpen(true)}>
            {t('group.addCity.add')}
          </Button>
        </CityPrompt>
      )}
      {open && <CityDialog clubId={club.id} onClose={() => setOpen(false)} />}
    </>
  );
}
