import Button from '@mui/material/Button';
import Skeleton from '@mui/material/Skeleton';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import toast from 'react-hot-toast';
import { LinkButton } from '@/components/link-button';
import { useApi } from '@/lib/api/use-api';
import type { Live } from '@/lib/live/use-live';
import type { Origin } from '@/lib/origin';
import { paths } from '@/lib/paths';
import { toastFailure } from '@/lib/toast-failure';
import { useAction } from '@/lib/use-action';
import { bookingWording as wording } from '@/wording/bookings';
import { bookingState, type Standing } from './booking-state';
import { RetryNotice } from './retry-notice';

const WIDE = { size: 'large', fullWidth: true } as const;

/** The one button of the booking panel, in each of its states. */
export function BookingAction({
  standing,
  now,
}: {
  standing: Live<Standing>;
  now: Date;
}): ReactNode {
  const api = useApi();
  const book = useAction(async (groupId: string) => {
    try {
      await api('POST', '/bookings', { body: { groupId } });
      toast.success(wording.booked, { id: 'booked' });
    } catch (error) {
      toastFailure(wording.failed, error);
    }
  });

  if (standing.error) return <RetryNotice text={wording.loadFailed} onRetry={standing.retry} />;
  if (!standing.data) return <Skeleton variant="rounded" height={52} />;

  const { id } = standing.data.group;
  const state = bookingState(standing.data, now);
  if (state === 'organiser') {
    return (
      <LinkButton {...WIDE} variant="outlined" to={paths.updateGroup(id)}>
        {wording.editGroup}
      </LinkButton>
    );
  }
  if (state === 'visitor') {
    return (
      <LinkButton {...WIDE} to={paths.signIn} state={{ from: paths.group(id) } satisfies Origin}>
        {wording.actions.visitor}
      </LinkButton>
    );
  }
  const amongTheFull = state === 'full' && standing.data.booking?.status === 'booked';
  return (
    <>
      <Button
        {...WIDE}
        variant="contained"
        disabled={state !== 'open'}
        loading={book.busy && state === 'open'}
        onClick={() => book.run(id)}
      >
        {wording.actions[state]}
      </Button>
      {amongTheFull && (
        <Typography variant="subtitle2" component="p" color="success" align="center">
          {wording.amongTheFull}
        </Typography>
      )}
    </>
  );
}
