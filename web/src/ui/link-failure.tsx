import type { ReactNode } from 'react';
import { describeFailure, errorCode } from '@/lib/failure';
import { useLanguage } from '@/locales/use-language';
import { EmptyState } from './empty-state';
import { LoadFailure } from './load-failure';
import { Page } from './page';

const BAD_CODE = [
  'not-found',
  'auth/expired-action-code',
  'auth/invalid-action-code',
  'auth/user-disabled',
  'auth/user-not-found',
];

interface Props {
  error: Error;
  /** The way on, if the link itself is at fault. */
  action: ReactNode;
  /** What to say then, if the error's own sentence is not enough. */
  text?: string;
  onRetry: () => void;
}

/** For a page that a mailed link opens. */
export function LinkFailure({ error, action, text, onRetry }: Props): ReactNode {
  const { t, say } = useLanguage();
  return (
    <Page width="narrow">
      {BAD_CODE.includes(errorCode(error) ?? '') ? (
        <EmptyState
          picture="lost"
          heading="h1"
          title={t('failure.badLink')}
          text={text ?? say(describeFailure(error))}
          action={action}
        />
      ) : (
        <LoadFailure
          heading="h1"
          title={t('failure.linkNotChecked')}
          error={error}
          onRetry={onRetry}
        />
      )}
    </Page>
  );
}
