import type { ReactNode } from 'react';
import { OriginCard } from '@/features/auth/origin-card';
import { SignInForm } from '@/features/auth/sign-in-form';
import { useAccessDeniedToast } from '@/features/auth/use-access-denied-toast';
import { VisitorsOnly } from '@/features/auth/visitors-only';
import { useMember } from '@/lib/member';
import { useLanguage } from '@/locales/use-language';
import { PageTitle } from '@/ui/page-title';

export function Component(): ReactNode {
  const { t } = useLanguage();
  useAccessDeniedToast();
  return (
    <>
      <PageTitle page={useMember() ? t('auth.signIn.pageWhenSignedIn') : t('auth.signIn.page')} />
      <VisitorsOnly greeting={t('auth.signIn.done')}>
        {(enter) => (
          <OriginCard title={t('auth.signIn.page')} intro={t('auth.signIn.intro')} leadsBack>
            <SignInForm enter={enter} />
          </OriginCard>
        )}
      </VisitorsOnly>
    </>
  );
}
