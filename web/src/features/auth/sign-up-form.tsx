import { zodResolver } from '@hookform/resolvers/zod';
import Typography from '@mui/material/Typography';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import toast from 'react-hot-toast';
import { useAuth } from 'reactfire';
import { PhotoInput } from '@/entities/person/photo-input';
import { pickSiteAvatar } from '@/entities/person/site-avatar';
import { usePictureUpload } from '@/entities/picture/use-picture-upload';
import { useOrigin } from '@/lib/origin';
import { paths } from '@/lib/paths';
import { toastFailure } from '@/lib/toast-failure';
import { useLanguage } from '@/locales/use-language';
import { Form } from '@/ui/form/form';
import { SubmitButton } from '@/ui/form/submit-button';
import { TextInput } from '@/ui/form/text-input';
import { signUpInput, type SignUpDetails } from './account-input';
import { saveUploadedPhoto, signUp } from './api/sign-up';
import { GoogleButton } from './google-button';
import { NewPasswordFields } from './new-password-fields';
import { OriginLink } from './origin-link';
import type { Enter } from './visitors-only';

/** Long enough to be read on the page that follows, beside its greeting. */
const NEWS_MS = 12_000;

export function SignUpForm({ enter }: { enter: Enter }): ReactNode {
  const { t } = useLanguage();
  const auth = useAuth();
  const { email = '' } = useOrigin();
  const [url] = useState(pickSiteAvatar);
  const form = useForm({
    resolver: zodResolver(signUpInput),
    defaultValues: { name: '', url, email, password: '', confirmPassword: '' },
  });
  const upload = usePictureUpload();

  async function join(details: SignUpDetails): Promise<void> {
    await signUp(auth, details);
    const { picture } = upload.state;
    try {
      const uploaded = picture && (await upload.send(picture));
      if (uploaded) await saveUploadedPhoto(auth, details.name, uploaded);
    } catch (error) {
      toastFailure(t('picture.notWithAccount'), error, NEWS_MS);
    }
  }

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
      onSubmit={(details) => enter(() => join(details))}
      onFailure={() => toast.error(t('auth.signUp.failed'))}
    >
      <TextInput
        name="name"
        label={t('auth.signUp.name')}
        hint={t('auth.signUp.nameHint')}
        autoComplete="name"
      />
      <PhotoInput name="url" label={t('auth.signUp.photo')} holdIn={upload} />
      <TextInput name="email" label={t('auth.email')} type="email" autoComplete="email" />
      <NewPasswordFields label={t('auth.password')} />
    </Form>
  );
}
