import { zodResolver } from '@hookform/resolvers/zod';
import { updatePassword, type User } from 'firebase/auth';
import { useRef, useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import toast from 'react-hot-toast';
import { hasPassword, signInAgain } from '@/lib/firebase/sign-in-again';
import { useLanguage } from '@/locales/use-language';
import { CurrentPassword } from '@/ui/form/current-password';
import { FormDialog } from '@/ui/form/form-dialog';
import { changePasswordInput } from './account-input';
import { NewPasswordFields } from './new-password-fields';

interface Props {
  user: User;
  onClose: () => void;
}

/** Gives someone who signs in with Google their first password, too. */
export function ChangePasswordDialog({ user, onClose }: Props): ReactNode {
  const { t } = useLanguage();
  const [hadPassword] = useState(() => hasPassword(user));
  const action = hadPassword ? 'changePassword' : 'addPassword';
  const defaultValues = { currentPassword: '', password: '', confirmPassword: '' };
  const form = useForm({ resolver: zodResolver(changePasswordInput), defaultValues });
  const lastSent = useRef<string>(undefined);

  async function save({ currentPassword, password }: typeof defaultValues): Promise<void> {
    await signInAgain(user, currentPassword).catch((error: unknown) => {
      // The reply to the last try may have been lost after the password had changed.
      if (hadPassword && lastSent.current) return signInAgain(user, lastSent.current);
      throw error;
    });
    lastSent.current = password;
    await updatePassword(user, password);
    // The change ends every session that began before it, which may include this one.
    await signInAgain(user, password).catch(console.warn);
    toast.success(t(`auth.${action}.done`));
  }

  return (
    <FormDialog
      title={t(`auth.${action}.title`)}
      text={t(`auth.${action}.text`)}
      submitLabel={t('auth.resetPassword.submit')}
      form={form}
      onSubmit={save}
      onClose={onClose}
    >
      {/* Tells a password manager which of its entries to update. */}
      <input hidden readOnly autoComplete="username" value={user.email ?? ''} />
      <CurrentPassword hasPassword={hadPassword} />
      <NewPasswordFields label={t('auth.resetPassword.password')} />
    </FormDialog>
  );
}
