import { useRef } from 'react';
import toast from 'react-hot-toast';
import { useFirestore } from 'reactfire';
import type { Booking, BookingKey } from '@domain/bookings/booking';
import { Refusal } from '@domain/refusal';
import { useApi, type Api } from '@/lib/api/use-api';
import { toastFailure } from '@/lib/toast-failure';
import { useAction, type Action } from '@/lib/use-action';
import { watchOwnBooking } from './watch-own-booking';

/** How long the stored booking may take to show a change whose reply was lost. */
const PATIENCE_MS = 3_000;
/** If it shows later, as when a signal returns, the failure is taken back for this long. */
const LATE_MS = 120_000;

interface BookingChange {
  /** Asks the API. Resolves to the words for its success. */
  send: (api: Api) => Promise<string>;
  /** The same words, if the stored booking is as was asked. */
  shownBy: (booking: Booking | null) => string | false;
  /** The headline for a failure. */
  failed: (error: unknown) => string;
}

/** Changes a member's booking and tells them the true outcome once, even if the reply is lost. */
export function useBookingChange(key: BookingKey, change: BookingChange): Action<[]> {
  const api = useApi();
  const firestore = useFirestore();
  const latest = useRef<{ told: boolean; failure?: string; stopWatching?: () => void }>({
    told: false,
  });

  function succeed(text: string): void {
    const { told, failure, stopWatching } = latest.current;
    stopWatching?.();
    if (failure) toast.dismiss(failure);
    if (!told) toast.success(text, { id: text });
    latest.current = { told: true };
  }

  function lookAtStored(): Promise<void> {
    latest.current.stopWatching?.();
    return new Promise((resolve) => {
      const stop = watchOwnBooking(firestore, key)((booking) => {
        const text = change.shownBy(booking);
        if (!text) return;
        succeed(text);
        resolve();
      }, console.warn);
      latest.current.stopWatching = stop;
      setTimeout(resolve, PATIENCE_MS);
      setTimeout(stop, LATE_MS);
    });
  }

  return useAction(
    async () => {
      latest.current.told = false;
      await change.send(api).then(succeed, async (error: unknown) => {
        const refused = error instanceof Refusal && error.code !== 'busy';
        if (!refused) await lookAtStored();
        if (!latest.current.told) throw error;
      });
    },
    (error) => {
      latest.current.failure = change.failed(error);
      toastFailure(latest.current.failure, error);
    },
  );
}
