import Typography from '@mui/material/Typography';
import { signInWithEmailAndPassword } from 'firebase/auth';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import toast from 'react-hot-toast';
import { useAuth } from 'reactfire';
import { useSignInLink } from '@/entities/person/api/use-sign-in-link';
import { errorCode } from '@/lib/failure';
import { useOrigin } from '@/lib/origin';
import { paths } from '@/lib/paths';
import { useLanguage } from '@/locales/use-language';
import { Form } from '@/ui/form/form';
import { PasswordInput } from '@/ui/form/password-input';
import { SubmitButton } from '@/ui/form/submit-button';
import { TextInput } from '@/ui/form/text-input';
import { GoogleButton } from './google-button';
import { LinkSent } from './link-sent';
import { MailLinkButton } from './mail-link-button';
import { OriginLink } from './origin-link';
import type { Enter } from './visitors-only';

export function SignInForm({ enter }: { enter: Enter }): ReactNode {
  const { t } = useLanguage();
  const auth = useAuth();
  const origin = useOrigin();
  const form = useForm({ defaultValues: { email: origin.email ?? '', password: '' } });
  const [failureCode, setFailureCode] = useState<string>();
  const sendLink = useSignInLink(origin.from);
  const [mailed, setMailed] = useState<{ email: string; correcting?: boolean }>();

  async function mailLink(email: string): Promise<void> {
    await sendLink(email);
    setMailed({ email });
  }

  if (mailed && !mailed.correcting) {
    const correct = (): void => setMailed({ ...mailed, correcting: true });
    return <LinkSent email={mailed.email} send={sendLink} onCorrect={correct} />;
  }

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
      <MailLinkButton send={mailLink} />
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
      <TextInput
        name="email"
        label={t('auth.email')}
        type="email"
        autoComplete="email"
        autoFocus={mailed?.correcting}
      />
      <PasswordInput name="password" label={t('auth.password')} autoComplete="current-password" />
      <Typography variant="body2" align="right">
        <OriginLink to={paths.forgotPassword}>{t('auth.signIn.forgot')}</OriginLink>
      </Typography>
    </Form>
  );
}
