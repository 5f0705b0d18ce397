import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { getLinkedBooking } from '@/features/cancel-link/api/get-linked-booking';
import { CancelByLink } from '@/features/cancel-link/cancel-by-link';
import { useRequest } from '@/lib/api/use-request';
import { paths } from '@/lib/paths';
import { useLanguage } from '@/locales/use-language';
import { LinkButton } from '@/ui/link-button';
import { LinkFailure } from '@/ui/link-failure';
import { PageTitle } from '@/ui/page-title';
import { Spinner } from '@/ui/spinner';

export function Component(): ReactNode {
  const { t } = useLanguage();
  const { token = '' } = useParams();
  const { data, error, retry } = useRequest({
    queryKey: ['cancel-link', token],
    queryFn: () => getLinkedBooking(token),
    // What a press would cancel must not change under the reader's finger.
    refetchOnReconnect: false,
  });

  const toBookings = <LinkButton to={paths.myBookings}>{t('stillComing.openBookings')}</LinkButton>;
  return (
    <>
      <PageTitle page={t('bookings.cancel.action')} />
      {error && <LinkFailure error={error} onRetry={retry} action={toBookings} />}
      {!error && !data && <Spinner />}
      {data && <CancelByLink token={token} linked={data} onStale={retry} />}
    </>
  );
}
