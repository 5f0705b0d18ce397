import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { Finish } from '@/features/finish/finish';
import { useLanguage } from '@/locales/use-language';
import { keepFocus } from '@/ui/keep-focus';
import { PageTitle } from '@/ui/page-title';

export function Component(): ReactNode {
  const { t } = useLanguage();
  const { token = '' } = useParams();
  return (
    <div ref={keepFocus}>
      <PageTitle page={t('finish.page')} />
      <Finish key={token} token={token} />
    </div>
  );
}
