import { zodResolver } from '@hookform/resolvers/zod';
import { confirmPasswordReset, verifyPasswordResetCode } from 'firebase/auth';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import toast from 'react-hot-toast';
import { useNavigate, useSearchParams } from 'react-router';
import { useAuth } from 'reactfire';
import { useRequest } from '@/lib/api/use-request';
import { originInQuery, type Origin } from '@/lib/origin';
import { paths } from '@/lib/paths';
import { useLanguage } from '@/locales/use-language';
import { Form } from '@/ui/form/form';
import { SubmitButton } from '@/ui/form/submit-button';
import { LinkButton } from '@/ui/link-button';
import { LinkFailure } from '@/ui/link-failure';
import { Spinner } from '@/ui/spinner';
import { newPasswordInput } from './account-input';
import { NewPasswordFields } from './new-password-fields';
import { OriginCard } from './origin-card';

export function ResetPassword({ code }: { code: string }): ReactNode {
  const { t } = useLanguage();
  const auth = useAuth();
  const navigate = useNavigate();
  const [params] = useSearchParams();
  // Firebase hands on the address that askForResetLink gave it.
  const from = originInQuery(params.get('continueUrl')?.split('?')[1] ?? '');
  const {
    data: email,
    error,
    retry,
  } = useRequest({
    queryKey: ['reset-code', code],
    queryFn: () => verifyPasswordResetCode(auth, code),
  });
  const form = useForm({
    resolver: zodResolver(newPasswordInput),
    defaultValues: { password: '', confirmPassword: '' },
  });

  async function save({ password }: { password: string }): Promise<void> {
    await confirmPasswordReset(auth, code, password);
    toast.success(t('auth.resetPassword.done'));
    await navigate(paths.signIn, { replace: true, state: { from, email } satisfies Origin });
  }

  if (error) {
    const askAgain = (
      <LinkButton to={paths.forgotPassword} state={{ from } satisfies Origin}>
        {t('auth.resetPassword.askAgain')}
      </LinkButton>
    );
    return <LinkFailure error={error} onRetry={retry} action={askAgain} />;
  }
  if (email === undefined) return <Spinner />;
  return (
    <OriginCard
      title={t('auth.resetPassword.page')}
      intro={t('auth.resetPassword.intro', { email })}
      from={from}
    >
      <Form
        form={form}
        onSubmit={save}
        actions={<SubmitButton>{t('auth.resetPassword.submit')}</SubmitButton>}
      >
        <NewPasswordFields label={t('auth.resetPassword.password')} />
      </Form>
    </OriginCard>
  );
}
