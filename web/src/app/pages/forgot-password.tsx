import type { ReactNode } from 'react';
import { ForgotPasswordForm } from '@/features/auth/forgot-password-form';
import { useLanguage } from '@/locales/use-language';
import { PageTitle } from '@/ui/page-title';
import { SplitCard } from '@/ui/split-card';

export function Component(): ReactNode {
  const { t } = useLanguage();
  return (
    <SplitCard title={t('auth.forgotPassword.page')} intro={t('auth.forgotPassword.intro')}>
      <PageTitle page={t('auth.forgotPassword.page')} />
      <ForgotPasswordForm />
    </SplitCard>
  );
}
