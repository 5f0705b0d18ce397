import type { ReactNode } from 'react';
import { EmptyState } from '@/components/empty-state';
import { Page } from '@/components/layout/page';
import { LoadFailure } from '@/components/load-failure';
import { describeFailure, errorCode } from '@/lib/failure';
import { authWording } from '@/wording/auth';

const BAD_CODE = [
  'auth/expired-action-code',
  'auth/invalid-action-code',
  'auth/user-disabled',
  'auth/user-not-found',
];

interface Props {
  error: Error;
  /** The way on, if the link itself is at fault. */
  action: ReactNode;
  onRetry: () => void;
}

export function LinkFailure({ error, action, onRetry }: Props): ReactNode {
  return (
    <Page width="narrow">
      {BAD_CODE.includes(errorCode(error) ?? '') ? (
        <EmptyState
          picture="lost"
          heading="h1"
          title={authWording.badLink}
          text={describeFailure(error)}
          action={action}
        />
      ) : (
        <LoadFailure
          heading="h1"
          title={authWording.linkNotChecked}
          error={error}
          onRetry={onRetry}
        />
      )}
    </Page>
  );
}
