import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { Page } from '@/components/layout/page';
import { PageTitle } from '@/components/page-title';
import { Unsubscribe } from '@/features/notices/unsubscribe';
import { noticeWording } from '@/wording/notices';

export function Component(): ReactNode {
  const { token = '' } = useParams();
  return (
    <Page width="narrow">
      <PageTitle page={noticeWording.unsubscribe.page} />
      <Unsubscribe token={token} />
    </Page>
  );
}
