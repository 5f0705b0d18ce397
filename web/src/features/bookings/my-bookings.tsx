import { useMemo, useState, type ReactNode } from 'react';
import { useFirestore } from 'reactfire';
import { EmptyState } from '@/components/empty-state';
import { LinkButton } from '@/components/link-button';
import { PagedList } from '@/components/paged-list';
import { Spinner } from '@/components/spinner';
import { useLive } from '@/lib/live/use-live';
import { paths } from '@/lib/paths';
import { useNow } from '@/lib/use-now';
import { bookingWording } from '@/wording/bookings';
import { BookingsTable } from './bookings-table';
import { CancelBookingDialog } from './cancel-booking-dialog';
import { CheckInDialog } from './check-in-dialog';
import { watchMyBookings } from './watch-my-bookings';

const wording = bookingWording.mine;

export function MyBookings({ uid }: { uid: string }): ReactNode {
  const firestore = useFirestore();
  const now = useNow();
  const bookings = useLive(useMemo(() => watchMyBookings(firestore, uid), [firestore, uid]));
  const [dialog, setDialog] = useState<{ kind: 'cancel' | 'code'; groupId: string }>();
  const close = () => setDialog(undefined);
  // Looked up afresh, so that a dialog follows a promotion or a check-in while it is open.
  const chosen = bookings.data?.items.find(({ group }) => group.id === dialog?.groupId);
  if (dialog && !chosen) close();

  const empty = (
    <EmptyState
      picture="bookings"
      title={wording.empty}
      text={wording.emptyText}
      action={<LinkButton to={paths.allGroups}>{wording.explore}</LinkButton>}
    />
  );

  return (
    <>
      <PagedList list={bookings} loading={<Spinner />} empty={empty} failureTitle={wording.failed}>
        {(rows) => (
          <BookingsTable
            rows={rows}
            now={now}
            onShowCode={(groupId) => setDialog({ kind: 'code', groupId })}
            onCancel={(groupId) => setDialog({ kind: 'cancel', groupId })}
          />
        )}
      </PagedList>
      {chosen && dialog?.kind === 'cancel' && (
        <CancelBookingDialog booking={chosen.booking} onClose={close} />
      )}
      {chosen && dialog?.kind === 'code' && <CheckInDialog {...chosen} onClose={close} />}
    </>
  );
}
