import { zodResolver } from '@hookform/resolvers/zod';
import Typography from '@mui/material/Typography';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import toast from 'react-hot-toast';
import { useAuth } from 'reactfire';
import { PhotoInput } from '@/entities/person/photo-input';
import { pickSiteAvatar } from '@/entities/person/site-avatar';
import { useOrigin } from '@/lib/origin';
import { paths } from '@/lib/paths';
import { Form } from '@/ui/form/form';
import { SubmitButton } from '@/ui/form/submit-button';
import { TextInput } from '@/ui/form/text-input';
import { authWording } from '@/wording/auth';
import { signUpInput } from './account-input';
import { signUp } from './api/sign-up';
import { GoogleButton } from './google-button';
import { NewPasswordFields } from './new-password-fields';
import { OriginLink } from './origin-link';
import type { Enter } from './visitors-only';

const { signUp: wording, popupBlocked } = authWording;

export function SignUpForm({ enter }: { enter: Enter }): ReactNode {
  const auth = useAuth();
  const { email = '' } = useOrigin();
  const [url] = useState(pickSiteAvatar);
  const form = useForm({
    resolver: zodResolver(signUpInput),
    defaultValues: { name: '', url, email, password: '', confirmPassword: '' },
  });

  const actions = (
    <>
      <SubmitButton>{wording.submit}</SubmitButton>
      <GoogleButton enter={enter} wording={wording} whenBlocked={popupBlocked.onSignUp} />
      <Typography align="center">
        {wording.haveAccount} <OriginLink to={paths.signIn}>{wording.signIn}</OriginLink>
      </Typography>
    </>
  );

  return (
    <Form
      form={form}
      actions={actions}
      onSubmit={(details) => enter(() => signUp(auth, details))}
      onFailure={() => toast.error(wording.failed)}
    >
      <TextInput name="name" label={wording.name} hint={wording.nameHint} autoComplete="name" />
      <PhotoInput name="url" label={wording.photo} />
      <TextInput name="email" label={authWording.email} type="email" autoComplete="email" />
      <NewPasswordFields label={authWording.password} />
    </Form>
  );
}
