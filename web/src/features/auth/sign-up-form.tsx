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
import { useLanguage } from '@/locales/use-language';
import { Form } from '@/ui/form/form';
import { SubmitButton } from '@/ui/form/submit-button';
import { TextInput } from '@/ui/form/text-input';
import { signUpInput } from './account-input';
import { signUp } from './api/sign-up';
import { GoogleButton } from './google-button';
import { NewPasswordFields } from './new-password-fields';
import { OriginLink } from './origin-link';
import type { Enter } from './visitors-only';

export function SignUpForm({ enter }: { enter: Enter }): ReactNode {
  const { t } = useLanguage();
  const auth = useAuth();
  const { email = '' } = useOrigin();
  const [url] = useState(pickSiteAvatar);
  const form = useForm({
    resolver: zodResolver(signUpInput),
    defaultValues: { name: '', url, email, password: '', confirmPassword: '' },
  });

  const actions = (
    <>
      <SubmitButton>{t('auth.signUp.submit')}</SubmitButton>
      <GoogleButton enter={enter} form="signUp" whenBlocked={t('auth.popupBlocked.onSignUp')} />
      <Typography align="center">
        {t('auth.signUp.haveAccount')}{' '}
        <OriginLink to={paths.signIn}>{t('auth.signUp.signIn')}</OriginLink>
      </Typography>
    </>
  );

  return (
    <Form
      form={form}
      actions={actions}
      onSubmit={(details) => enter(() => signUp(auth, details))}
      onFailure={() => toast.error(t('auth.signUp.failed'))}
    >
      <TextInput
        name="name"
        label={t('auth.signUp.name')}
        hint={t('auth.signUp.nameHint')}
        autoComplete="name"
      />
      <PhotoInput name="url" label={t('auth.signUp.photo')} />
      <TextInput name="email" label={t('auth.email')} type="email" autoComplete="email" />
      <NewPasswordFields label={t('auth.password')} />
    </Form>
  );
}
