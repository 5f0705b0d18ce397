import Box from '@mui/material/Box';
import Skeleton from '@mui/material/Skeleton';
import Typography from '@mui/material/Typography';
import { useState, type ReactNode } from 'react';
import { isActive } from '@domain/bookings/booking';
import type { Paged } from '@/lib/live/pages';
import { paths } from '@/lib/paths';
import { useNow } from '@/lib/use-now';
import { useLanguage } from '@/locales/use-language';
import { EmptyState } from '@/ui/empty-state';
import { focusFallback, keepFocus } from '@/ui/keep-focus';
import { LinkButton } from '@/ui/link-button';
import { LoadFailure } from '@/ui/load-failure';
import { TableSkeleton } from '@/ui/responsive-table';
import { ShowMore } from '@/ui/show-more';
import { useMyBookings } from './api/watch-my-bookings';
import { arrangeBookings, type BookedGroup } from './arrange-bookings';
import { BookingsTable } from './bookings-table';
import { CancelBookingDialog } from './cancel-booking-dialog';
import { CheckInDialog } from './check-in-dialog';
import type { QuestionSlot } from './status-cell';

/** A page may make 10 reads beyond two a row. The bell takes up to 6, and the format 1. */
const SPARE_READS = 3;

function NoBookings(): ReactNode {
  const { t } = useLanguage();
  return (
    <EmptyState
      picture="bookings"
      title={t('myBookings.empty')}
      text={t('myBookings.emptyText')}
      action={<LinkButton to={paths.allGroups}>{t('myBookings.explore')}</LinkButton>}
    />
  );
}

interface ListsProps {
  lists: [Paged<BookedGroup>, Paged<BookedGroup>];
  now: Date;
  Question: QuestionSlot;
}

function Lists({ lists, now, Question }: ListsProps) {
  const { t } = useLanguage();
  const [ahead, rest] = lists;
  const { coming, past } = arrangeBookings([...ahead.items, ...rest.items], now);
  const [dialog, setDialog] = useState<{ kind: 'cancel' | 'code'; groupId: string }>();
  const close = () => setDialog(undefined);
  // Looked up afresh, so that a dialog follows a promotion or a check-in while it is open.
  const chosen = [...coming, ...past].find(
    ({ booking }) => booking.groupId === dialog?.groupId && isActive(booking),
  );
  if (dialog && !chosen) close();

  // Each of these has read one booking more than it shows.
  const unfinished = lists.filter(({ showMore }) => showMore).length;
  if (coming.length + past.length + unfinished === 0) return <NoBookings />;

  const section = (title: string, rows: BookedGroup[]): ReactNode => (
    <>
      <Typography variant="h3" component="h2" sx={{ mb: 2, '&:not(:first-of-type)': { mt: 5 } }}>
        {title}
      </Typography>
      <BookingsTable
        label={title}
        rows={rows}
        positions={SPARE_READS - unfinished}
        now={now}
        Question={Question}
        onShowCode={(groupId) => setDialog({ kind: 'code', groupId })}
        onCancel={(groupId) => setDialog({ kind: 'cancel', groupId })}
      />
    </>
  );
  return (
    <>
      {coming.length > 0 && section(t('myBookings.coming'), coming)}
      <ShowMore name={t('myBookings.coming')} list={ahead} />
      {past.length > 0 && section(t('myBookings.past'), past)}
      <ShowMore name={t('myBookings.past')} list={rest} />
      {chosen && dialog?.kind === 'cancel' && (
        <CancelBookingDialog {...chosen} now={now} onClose={close} />
      )}
      {chosen && dialog?.kind === 'code' && <CheckInDialog {...chosen} onClose={close} />}
    </>
  );
}

export function MyBookings({ uid, Question }: { uid: string; Question: QuestionSlot }): ReactNode {
  const { t } = useLanguage();
  const now = useNow();
  // Asking anew each minute would cost reads. What ends meanwhile is moved on the page.
  const [openedAt] = useState(now);
  const { data, error, retry } = useMyBookings(uid, openedAt);
  if (error) return <LoadFailure title={t('myBookings.failed')} error={error} onRetry={retry} />;
  if (!data)
    return (
      <>
        <Skeleton width={120} sx={{ mb: 2, typography: 'h3' }} />
        <TableSkeleton />
      </>
    );
  return (
    <Box
      ref={keepFocus}
      role="region"
      aria-label={t('myBookings.page')}
      tabIndex={-1}
      {...focusFallback}
      sx={{ outline: 'none' }}
    >
      <Lists lists={data} now={now} Question={Question} />
    </Box>
  );
}
