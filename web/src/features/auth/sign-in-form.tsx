import Typography from '@mui/material/Typography';
import { signInWithEmailAndPassword } from 'firebase/auth';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import toast from 'react-hot-toast';
import { useAuth } from 'reactfire';
import { errorCode } from '@/lib/failure';
import { useOrigin } from '@/lib/origin';
import { paths } from '@/lib/paths';
import { useLanguage } from '@/locales/use-language';
import { Form } from '@/ui/form/form';
import { PasswordInput } from '@/ui/form/password-input';
import { SubmitButton } from '@/ui/form/submit-button';
import { TextInput } from '@/ui/form/text-input';
import { GoogleButton } from './google-button';
import { OriginLink } from './origin-link';
import type { Enter } from './visitors-only';

export function SignInForm({ enter }: { enter: Enter }): ReactNode {
  const { t } = useLanguage();
  const auth = useAuth();
  const form = useForm({ defaultValues: { email: useOrigin().email ?? '', password: '' } });
  const [failureCode, setFailureCode] = useState<string>();

  const whenBlocked = (
    <>
      {t('auth.popupBlocked.text')}{' '}
      <OriginLink to={paths.signUp}>{t('auth.popupBlocked.link')}</OriginLink>
    </>
  );
  const actions = (
    <>
      <SubmitButton>{t('auth.signIn.submit')}</SubmitButton>
      {failureCode && (
        <Typography color="error" variant="body2" align="center">
          {failureCode}
        </Typography>
      )}
      <GoogleButton enter={enter} form="signIn" whenBlocked={whenBlocked} />
      <Typography align="center">
        {t('auth.signIn.noAccount')}{' '}
        <OriginLink to={paths.signUp}>{t('auth.signIn.signUp')}</OriginLink>
      </Typography>
    </>
  );

  return (
    <Form
      form={form}
      browserValidation
      actions={actions}
      onSubmit={({ email, password }) =>
        enter(() => signInWithEmailAndPassword(auth, email, password))
      }
      onFailure={(error) => {
        setFailureCode(errorCode(error));
        toast.error(t('auth.signIn.failed'));
      }}
    >
      <TextInput name="email" label={t('auth.email')} type="email" autoComplete="email" />
      <PasswordInput name="password" label={t('auth.password')} autoComplete="current-password" />
      <Typography variant="body2" align="right">
        <OriginLink to={paths.forgotPassword}>{t('auth.signIn.forgot')}</OriginLink>
      </Typography>
    </Form>
  );
}
