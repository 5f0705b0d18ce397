import type { ReactNode } from 'react';
import { EmptyState } from '@/components/empty-state';
import { Page } from '@/components/layout/page';
import { describeFailure } from '@/lib/failure';
import { authWording } from '@/wording/auth';

export function BadLink({ error, action }: { error: Error; action: ReactNode }): ReactNode {
  return (
    <Page width="narrow">
      <EmptyState
        picture="lost"
        heading="h1"
        title={authWording.badLink}
        text={describeFailure(error)}
        action={action}
      />
    </Page>
  );
}
