import type { Auth } from 'firebase/auth';
import type { ReactNode } from 'react';
import { useAuth } from 'reactfire';
import { useRequest } from '@/lib/api/use-request';
import { paths } from '@/lib/paths';
import { useLanguage } from '@/locales/use-language';
import { LinkButton } from '@/ui/link-button';
import { LinkFailure } from '@/ui/link-failure';
import { Page } from '@/ui/page';
import { Spinner } from '@/ui/spinner';

interface Props<Result> {
  code: string;
  apply: (auth: Auth, code: string) => Promise<Result>;
  children: (result: Result) => ReactNode;
}

/** Applies the code of an account mail, and shows what came of it. */
export function LinkOutcome<Result>({ code, apply, children }: Props<Result>): ReactNode {
  const { t } = useLanguage();
  const auth = useAuth();
  const { data, error, retry } = useRequest({
    queryKey: ['account-link', code],
    queryFn: () => apply(auth, code),
  });

  if (error) {
    const toProfile = <LinkButton to={paths.profile}>{t('auth.verification.profile')}</LinkButton>;
    return <LinkFailure error={error} onRetry={retry} action={toProfile} />;
  }
  return data === undefined ? <Spinner /> : <Page width="narrow">{children(data)}</Page>;
}
