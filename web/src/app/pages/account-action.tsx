import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { ConfirmNewEmail, RecoverEmail } from '@/features/auth/move-email';
import { ResetPassword } from '@/features/auth/reset-password';
import { VerifyEmail } from '@/features/auth/verify-email';
import { NotFound } from '@/ui/not-found';
import { PageTitle } from '@/ui/page-title';
import { authWording } from '@/wording/auth';

/** By the `mode` that Firebase puts in the link of an account mail. */
const ACTIONS = [
  { mode: 'resetPassword', page: authWording.resetPassword.page, View: ResetPassword },
  { mode: 'verifyEmail', page: authWording.verification.page, View: VerifyEmail },
  { mode: 'verifyAndChangeEmail', page: authWording.newEmail.page, View: ConfirmNewEmail },
  { mode: 'recoverEmail', page: authWording.recoverEmail.page, View: RecoverEmail },
];

export function Component(): ReactNode {
  const [params] = useSearchParams();
  const action = ACTIONS.find(({ mode }) => mode === params.get('mode'));
  const code = params.get('oobCode');
  if (!action || !code) return <NotFound />;
  return (
    <>
      <PageTitle page={action.page} />
      <action.View code={code} />
    </>
  );
}
