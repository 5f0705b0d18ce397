import Typography from '@mui/material/Typography';
import { signInWithEmailAndPassword } from 'firebase/auth';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import toast from 'react-hot-toast';
import { useAuth } from 'reactfire';
import { errorCode } from '@/lib/failure';
import { useOrigin } from '@/lib/origin';
import { paths } from '@/lib/paths';
import { Form } from '@/ui/form/form';
import { PasswordInput } from '@/ui/form/password-input';
import { SubmitButton } from '@/ui/form/submit-button';
import { TextInput } from '@/ui/form/text-input';
import { authWording } from '@/wording/auth';
import { GoogleButton } from './google-button';
import { OriginLink } from './origin-link';
import type { Enter } from './visitors-only';

const { signIn: wording, popupBlocked } = authWording;

export function SignInForm({ enter }: { enter: Enter }): ReactNode {
  const auth = useAuth();
  const form = useForm({ defaultValues: { email: useOrigin().email ?? '', password: '' } });
  const [failureCode, setFailureCode] = useState<string>();

  const whenBlocked = (
    <>
      {popupBlocked.text} <OriginLink to={paths.signUp}>{popupBlocked.link}</OriginLink>
    </>
  );
  const actions = (
    <>
      <SubmitButton>{wording.submit}</SubmitButton>
      {failureCode && (
        <Typography color="error" variant="body2" align="center">
          {failureCode}
        </Typography>
      )}
      <GoogleButton enter={enter} wording={wording} whenBlocked={whenBlocked} />
      <Typography align="center">
        {wording.noAccount} <OriginLink to={paths.signUp}>{wording.signUp}</OriginLink>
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
        toast.error(wording.failed);
      }}
    >
      <TextInput name="email" label={authWording.email} type="email" autoComplete="email" />
      <PasswordInput name="password" label={authWording.password} autoComplete="current-password" />
      <Typography variant="body2" align="right">
        <OriginLink to={paths.forgotPassword}>{wording.forgot}</OriginLink>
      </Typography>
    </Form>
  );
}
