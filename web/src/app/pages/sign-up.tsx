import type { ReactNode } from 'react';
import { OriginCard } from '@/features/auth/origin-card';
import { SignUpForm } from '@/features/auth/sign-up-form';
import { VisitorsOnly } from '@/features/auth/visitors-only';
import { useLanguage } from '@/locales/use-language';
import { PageTitle } from '@/ui/page-title';

export function Component(): ReactNode {
  const { t } = useLanguage();
  return (
    <>
      <PageTitle page={t('auth.signUp.page')} />
      <VisitorsOnly greeting={t('auth.signUp.done')}>
        {(enter) => (
          <OriginCard title={t('auth.signUp.page')} intro={t('auth.signUp.intro')} leadsBack>
            <SignUpForm enter={enter} />
          </OriginCard>
        )}
      </VisitorsOnly>
    </>
  );
}
