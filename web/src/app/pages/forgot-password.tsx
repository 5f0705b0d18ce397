import type { ReactNode } from 'react';
import { SplitCard } from '@/components/layout/split-card';
import { PageTitle } from '@/components/page-title';
import { ForgotPasswordForm } from '@/features/auth/forgot-password-form';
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
