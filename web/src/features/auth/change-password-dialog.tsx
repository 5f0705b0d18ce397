import { zodResolver } from '@hookform/resolvers/zod';
import { updatePassword, type User } from 'firebase/auth';
import { useRef, useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import toast from 'react-hot-toast';
import { ConfirmIdentity } from '@/entities/person/confirm-identity';
import { signInAgain, signInWithPassword } from '@/lib/firebase/sign-in-again';
import { useLanguage } from '@/locales/use-language';
import { FormDialog } from '@/ui/form/form-dialog';
import { changePasswordInput } from './account-input';
import { NewPasswordFields } from './new-password-fields';

/** `setPassword` is for an account that may have a password or not. */
export type PasswordAction = 'addPassword' | 'changePassword' | 'setPassword';

interface Props {
  user: User;
  action: PasswordAction;
  onSaved: () => void;
  onClose: () => void;
}

/** Gives someone who signs in with Google or by link their first password, too. */
export function ChangePasswordDialog(props: Props): ReactNode {
  const { t } = useLanguage();
  const { user, onSaved, onClose } = props;
  const [action] = useState(props.action);
  const defaultValues = { currentPassword: '', password: '', confirmPassword: '' };
  const form = useForm({ resolver: zodResolver(changePasswordInput), defaultValues });
  const lastSent = useRef<string>(undefined);

  async function save({ currentPassword, password }: typeof defaultValues): Promise<void> {
    const confirm = (): Promise<void> => signInAgain(user, currentPassword);
    // The reply to the last try may have been lost after the password had changed.
    if (action !== 'addPassword' && lastSent.current)
      await signInWithPassword(user, lastSent.current).catch(confirm);
    else await confirm();
    lastSent.current = password;
    await updatePassword(user, password);
    // The change ends every session that began before it, which may include this one.
    await signInWithPassword(user, password).catch(console.warn);
    onSaved();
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
      <ConfirmIdentity user={user} />
      <NewPasswordFields label={t('auth.resetPassword.password')} />
    </FormDialog>
  );
}
