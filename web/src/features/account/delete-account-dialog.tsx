import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import toast from 'react-hot-toast';
import { useAuth } from 'reactfire';
import { ConfirmIdentity } from '@/entities/person/confirm-identity';
import { signedInUser } from '@/lib/firebase/account';
import { useLanguage } from '@/locales/use-language';
import { FormDialog } from '@/ui/form/form-dialog';
import { useDeleteAccount } from './api/delete-account';
import { ClubConsequences } from './club-consequences';

export function DeleteAccountDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useLanguage();
  const auth = useAuth();
  const [user] = useState(() => signedInUser(auth));
  const deleteAccount = useDeleteAccount(user);
  const form = useForm({ defaultValues: { currentPassword: '' } });

  async function confirm({ currentPassword }: { currentPassword: string }): Promise<void> {
    await deleteAccount(currentPassword);
    toast.success(t('account.deleted'));
  }

  return (
    <FormDialog
      destructive
      title={t('account.dialog.title')}
      text={t('account.dialog.text')}
      submitLabel={t('account.dialog.confirm')}
      form={form}
      onSubmit={confirm}
      onClose={onClose}
    >
      <ClubConsequences uid={user.uid} />
      <ConfirmIdentity user={user} />
    </FormDialog>
  );
}
