import DialogContentText from '@mui/material/DialogContentText';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import toast from 'react-hot-toast';
import { useAuth } from 'reactfire';
import { invalidField } from '@domain/refusal';
import { FormDialog } from '@/components/form/form-dialog';
import { PasswordInput } from '@/components/form/password-input';
import { useApi } from '@/lib/api/use-api';
import { errorCode } from '@/lib/failure';
import { signedInUser } from '@/lib/firebase/account';
import { leave } from '@/lib/session';
import { accountWording } from '@/wording/account';
import { hasPassword, signInAgain } from './sign-in-again';

const wording = accountWording.dialog;

const WRONG_PASSWORD = ['auth/invalid-credential', 'auth/wrong-password', 'auth/missing-password'];

export function DeleteAccountDialog({ onClose }: { onClose: () => void }): ReactNode {
  const auth = useAuth();
  const api = useApi();
  const [user] = useState(() => signedInUser(auth));
  const form = useForm({ defaultValues: { password: '' } });

  async function deleteAccount({ password }: { password: string }): Promise<void> {
    await signInAgain(user, password).catch((error: unknown) => {
      const wrong = WRONG_PASSWORD.includes(errorCode(error) ?? '');
      throw wrong ? invalidField('password', wording.wrongPassword) : error;
    });
    await api('DELETE', '/me');
    await leave(auth);
    toast.success(accountWording.deleted);
  }

  return (
    <FormDialog
      destructive
      title={wording.title}
      text={wording.text}
      submitLabel={wording.confirm}
      form={form}
      onSubmit={deleteAccount}
      onClose={onClose}
    >
      {hasPassword(user) ? (
        <PasswordInput name="password" label={wording.password} autoComplete="current-password" />
      ) : (
        <DialogContentText>{wording.withGoogle}</DialogContentText>
      )}
    </FormDialog>
  );
}
