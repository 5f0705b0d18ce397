import type { ReactNode } from 'react';
import { SignUpForm } from '@/features/auth/sign-up-form';
import { VisitorsOnly } from '@/features/auth/visitors-only';
import { useLanguage } from '@/locales/use-language';
import { PageTitle } from '@/ui/page-title';
import { SplitCard } from '@/ui/split-card';

export function Component(): ReactNode {
  const { t } = useLanguage();
  return (
    <>
      <PageTitle page={t('auth.signUp.page')} />
      <VisitorsOnly greeting={t('auth.signUp.done')}>
        {(enter) => (
          <SplitCard title={t('auth.signUp.page')} intro={t('auth.signUp.intro')}>
            <SignUpForm enter={enter} />
          </SplitCard>
        )}
      </VisitorsOnly>
    </>
  );
}
