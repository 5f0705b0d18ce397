import { useState, type ReactNode } from 'react';
import type { Live } from '@/lib/live/use-live';
import { paths } from '@/lib/paths';
import { useLanguage } from '@/locales/use-language';
import { EmptyState } from '@/ui/empty-state';
import { LinkButton } from '@/ui/link-button';
import { LoadFailure } from '@/ui/load-failure';
import { PageTitle } from '@/ui/page-title';
import { Spinner } from '@/ui/spinner';

interface Props {
  isOperator: Live<boolean>;
  children: ReactNode;
}

/** For anyone else its children never mount, so no request is refused. */
export function ForOperators({ isOperator, children }: Props): ReactNode {
  const { t } = useLanguage();
  const { data: admitted, error, retry } = isOperator;
  const [wasAdmitted, setWasAdmitted] = useState(false);
  if (admitted && !wasAdmitted) setWasAdmitted(true);
  if (admitted) return children;

  return (
    <>
      <PageTitle page={t('admin.refused.page')} />
      {error && (
        <LoadFailure heading="h1" title={t('admin.refused.failed')} error={error} onRetry={retry} />
      )}
      {admitted === undefined && !error && <Spinner />}
      {admitted === false && (
        <div role={wasAdmitted ? 'alert' : undefined}>
          <EmptyState
            picture="locked"
            heading="h1"
            title={t('admin.refused.title')}
            text={t(wasAdmitted ? 'admin.refused.lost' : 'admin.refused.text')}
            action={<LinkButton to={paths.home}>{t('admin.exit')}</LinkButton>}
          />
        </div>
      )}
    </>
  );
}
