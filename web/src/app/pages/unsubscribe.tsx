import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { Unsubscribe } from '@/features/notices/unsubscribe';
import { Page } from '@/ui/page';
import { PageTitle } from '@/ui/page-title';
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
