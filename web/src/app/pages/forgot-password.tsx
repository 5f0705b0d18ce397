import type { ReactNode } from 'react';
import { ForgotPasswordForm } from '@/features/auth/forgot-password-form';
import { OriginCard } from '@/features/auth/origin-card';
import { useLanguage } from '@/locales/use-language';
import { PageTitle } from '@/ui/page-title';

export function Component(): ReactNode {
  const { t } = useLanguage();
  return (
    <OriginCard title={t('auth.forgotPassword.page')} intro={t('auth.forgotPassword.intro')}>
      <PageTitle page={t('auth.forgotPassword.page')} />
      <ForgotPasswordForm />
    </OriginCard>
  );
}
