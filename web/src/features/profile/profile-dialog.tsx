import { zodResolver } from '@hookform/resolvers/zod';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import toast from 'react-hot-toast';
import { useAuth } from 'reactfire';
import * as z from 'zod';
import { required, singleLine, webAddress } from '@domain/input/typed-input';
import { phrase } from '@domain/language/phrase';
import { LIMITS } from '@domain/limits';
import { syncProfile } from '@/entities/person/api/sync-profile';
import { PhotoInput } from '@/entities/person/photo-input';
import { pickSiteAvatar } from '@/entities/person/site-avatar';
import { saveProfile, signedInUser, type Profile } from '@/lib/firebase/account';
import type { Member } from '@/lib/member';
import { useLanguage } from '@/locales/use-language';
import { FormDialog } from '@/ui/form/form-dialog';
import { TextInput } from '@/ui/form/text-input';

const profileFields = z.object({
  displayName: required(singleLine, phrase('profile.name'), LIMITS.name),
  photoURL: required(webAddress, phrase('profile.photo'), LIMITS.url),
});

interface Props {
  member: Member;
  onClose: () => void;
}

export function ProfileDialog({ member, onClose }: Props): ReactNode {
  const { t } = useLanguage();
  const auth = useAuth();
  // A photo is required, and Google may have given none.
  const [photoURL] = useState(() => member.photoURL || pickSiteAvatar());
  const form = useForm({
    resolver: zodResolver(profileFields),
    defaultValues: { displayName: member.displayName ?? '', photoURL },
  });

  async function save(profile: Profile): Promise<void> {
    await saveProfile(signedInUser(auth), profile);
    await syncProfile();
    toast.success(t('profile.saved'));
  }

  return (
    <FormDialog
      title={t('profile.dialog')}
      submitLabel={t('profile.save')}
      form={form}
      onSubmit={save}
      onFailure={() => toast.error(t('profile.failed'))}
      onClose={onClose}
    >
      <TextInput name="displayName" label={t('profile.name')} autoComplete="name" />
      <PhotoInput name="photoURL" label={t('profile.photo')} />
    </FormDialog>
  );
}
