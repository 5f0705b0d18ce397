import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { ConfirmNewEmail, RecoverEmail } from '@/features/auth/move-email';
import { ResetPassword } from '@/features/auth/reset-password';
import { VerifyEmail } from '@/features/auth/verify-email';
import { useLanguage } from '@/locales/use-language';
import { NotFound } from '@/ui/not-found';
import { PageTitle } from '@/ui/page-title';

/** By the `mode` that Firebase puts in the link of an account mail. */
const ACTIONS = [
  { mode: 'resetPassword', page: 'auth.resetPassword.page', View: ResetPassword },
  { mode: 'verifyEmail', page: 'auth.verification.page', View: VerifyEmail },
  { mode: 'verifyAndChangeEmail', page: 'auth.newEmail.page', View: ConfirmNewEmail },
  { mode: 'recoverEmail', page: 'auth.recoverEmail.page', View: RecoverEmail },
] as const;

export function Component(): ReactNode {
  const { t } = useLanguage();
  const [params] = useSearchParams();
  const action = ACTIONS.find(({ mode }) => mode === params.get('mode'));
  const code = params.get('oobCode');
  if (!action || !code) return <NotFound />;
  return (
    <>
      <PageTitle page={t(action.page)} />
      <action.View code={code} />
    </>
  );
}
