import type { ReactNode } from 'react';
import { paths } from '@/lib/paths';
import { useLanguage } from '@/locales/use-language';
import { EmptyState } from '@/ui/empty-state';
import { LinkButton } from '@/ui/link-button';
import { verifyEmail } from './api/apply-code';
import { LinkOutcome } from './link-outcome';

export function VerifyEmail({ code }: { code: string }): ReactNode {
  const { t } = useLanguage();
  const toProfile = <LinkButton to={paths.profile}>{t('auth.verification.profile')}</LinkButton>;
  return (
    <LinkOutcome code={code} apply={verifyEmail}>
      {() => (
        <EmptyState
          picture="welcome"
          heading="h1"
          title={t('auth.verification.done')}
          action={toProfile}
        />
      )}
    </LinkOutcome>
  );
}
