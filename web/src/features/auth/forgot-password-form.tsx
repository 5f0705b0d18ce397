import { zodResolver } from '@hookform/resolvers/zod';
import Alert from '@mui/material/Alert';
import Typography from '@mui/material/Typography';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useAuth } from 'reactfire';
import { LocalLink } from '@/entities/person/local-link';
import { useOrigin } from '@/lib/origin';
import { paths } from '@/lib/paths';
import { useLanguage } from '@/locales/use-language';
import { Form } from '@/ui/form/form';
import { SubmitButton } from '@/ui/form/submit-button';
import { TextInput } from '@/ui/form/text-input';
import { emailInput } from './account-input';
import { askForResetLink } from './api/ask-for-reset-link';
import { OriginLink } from './origin-link';

export function ForgotPasswordForm(): ReactNode {
  const { t } = useLanguage();
  const auth = useAuth();
  const origin = useOrigin();
  const form = useForm({
    resolver: zodResolver(emailInput),
    defaultValues: { email: origin.email ?? '' },
  });
  const [sentTo, setSentTo] = useState<string>();

  async function sendLink({ email }: { email: string }): Promise<void> {
    setSentTo(undefined);
    await askForResetLink(auth, email, origin.from);
    setSentTo(email);
  }

  const actions = (
    <>
      <SubmitButton>{t('auth.forgotPassword.submit')}</SubmitButton>
      {sentTo && (
        <Alert severity="success">{t('auth.forgotPassword.sent', { email: sentTo })}</Alert>
      )}
      {sentTo && <LocalLink kind="PASSWORD_RESET" email={sentTo} />}
      <Typography align="center">
        <OriginLink to={paths.signIn}>{t('auth.forgotPassword.back')}</OriginLink>
      </Typography>
    </>
  );

  return (
    <Form form={form} actions={actions} onSubmit={sendLink}>
      <TextInput name="email" label={t('auth.email')} type="email" autoComplete="email" />
    </Form>
  );
}
