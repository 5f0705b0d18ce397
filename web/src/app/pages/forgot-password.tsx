import type { ReactNode } from 'react';
import { ForgotPasswordForm } from '@/features/auth/forgot-password-form';
import { PageTitle } from '@/ui/page-title';
import { SplitCard } from '@/ui/split-card';
import { authWording } from '@/wording/auth';

const wording = authWording.forgotPassword;

export function Component(): ReactNode {
  return (
    <SplitCard title={wording.page} intro={wording.intro}>
      <PageTitle page={wording.page} />
      <ForgotPasswordForm />
    </SplitCard>
  );
}
