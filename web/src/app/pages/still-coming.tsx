import { useMemo, type ReactNode } from 'react';
import { useParams } from 'react-router';
import { LoadFailure } from '@/components/load-failure';
import { PageTitle } from '@/components/page-title';
import { Spinner } from '@/components/spinner';
import { WithGroup } from '@/features/browse/with-group';
import { loadAskedBooking } from '@/features/still-coming/asked-booking';
import { StillComing } from '@/features/still-coming/still-coming';
import { errorCode } from '@/lib/failure';
import { useLive } from '@/lib/live/use-live';
import { stillComingWording as wording } from '@/wording/still-coming';

export function Component(): ReactNode {
  const { token = '' } = useParams();
  const { data: booking, error, retry } = useLive(useMemo(() => loadAskedBooking(token), [token]));

  const title = <PageTitle page={wording.page} />;
  if (!booking) {
    const failed = errorCode(error) === 'not-found' ? wording.badLink : wording.failed;
    return (
      <>
        {title}
        {error ? (
          <LoadFailure heading="h1" title={failed} error={error} onRetry={retry} />
        ) : (
          <Spinner />
        )}
      </>
    );
  }
  return (
    <WithGroup groupId={booking.groupId} loading={<Spinner />}>
      {(group) => (
        <>
          {title}
          <StillComing token={token} booking={booking} group={group} onStale={retry} />
        </>
      )}
    </WithGroup>
  );
}
