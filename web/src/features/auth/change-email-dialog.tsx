import { zodResolver } from '@hookform/resolvers/zod';
import { verifyBeforeUpdateEmail, type User } from 'firebase/auth';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { phrase } from '@domain/language/phrase';
import { invalidField } from '@domain/refusal';
import { ConfirmIdentity } from '@/entities/person/confirm-identity';
import { errorCode } from '@/lib/failure';
import { signInAgain } from '@/lib/firebase/sign-in-again';
import { useLanguage } from '@/locales/use-language';
import { FormDialog } from '@/ui/form/form-dialog';
import { TextInput } from '@/ui/form/text-input';
import { changeEmailInput } from './account-input';

interface Props {
  user: User;
  onSent: (email: string) => void;
  onClose: () => void;
}

export function ChangeEmailDialog({ user, onSent, onClose }: Props): ReactNode {
  const { t } = useLanguage();
  const defaultValues = { email: '', currentPassword: '' };
  const form = useForm({ resolver: zodResolver(changeEmailInput), defaultValues });

  async function sendLink({ email, currentPassword }: typeof defaultValues): Promise<void> {
    if (email.toLowerCase() === user.email)
      throw invalidField('email', phrase('auth.changeEmail.same'));
    await signInAgain(user, currentPassword);
    await verifyBeforeUpdateEmail(user, email).catch((error: unknown) => {
      const taken = errorCode(error) === 'auth/email-already-in-use';
      throw taken ? invalidField('email', phrase('auth.changeEmail.taken')) : error;
    });
    onSent(email);
  }

  return (
    <FormDialog
      title={t('auth.changeEmail.title')}
      text={t('auth.changeEmail.text')}
      submitLabel={t('auth.changeEmail.submit')}
      form={form}
      onSubmit={sendLink}
      onClose={onClose}
    >
      <TextInput
        name="email"
        label={t('auth.changeEmail.email')}
        type="email"
        autoComplete="email"
      />
      <ConfirmIdentity user={user} />
    </FormDialog>
  );
}
