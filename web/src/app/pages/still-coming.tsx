import { useMemo, type ReactNode } from 'react';
import { useParams } from 'react-router';
import { WithGroup } from '@/entities/group/with-group';
import { groupInReply, type AskedGroup } from '@/features/still-coming/api/get-asked-booking';
import { watchAskedBooking } from '@/features/still-coming/api/watch-asked-booking';
import { StillComing } from '@/features/still-coming/still-coming';
import { useLive } from '@/lib/live/use-live';
import { paths } from '@/lib/paths';
import { useLanguage } from '@/locales/use-language';
import { LinkButton } from '@/ui/link-button';
import { LinkFailure } from '@/ui/link-failure';
import { PageTitle } from '@/ui/page-title';
import { Spinner } from '@/ui/spinner';

export function Component(): ReactNode {
  const { t } = useLanguage();
  const { token = '' } = useParams();
  const { data: booking, error, retry } = useLive(useMemo(() => watchAskedBooking(token), [token]));

  const title = <PageTitle page={t('stillComing.page')} />;
  if (!booking) {
    const toBookings = (
      <LinkButton variant="contained" to={paths.myBookings}>
        {t('stillComing.openBookings')}
      </LinkButton>
    );
    return (
      <>
        {title}
        {error ? <LinkFailure error={error} onRetry={retry} action={toBookings} /> : <Spinner />}
      </>
    );
  }
  const ask = (group: AskedGroup): ReactNode => (
    <>
      {title}
      <StillComing token={token} booking={booking} group={group} onStale={retry} />
    </>
  );
  const replied = groupInReply(booking);
  if (replied?.visibility === 'members') return ask(replied);

  return (
    <WithGroup groupId={booking.groupId} loading={<Spinner />}>
      {ask}
    </WithGroup>
  );
}
