import { useRef } from 'react';
import toast from 'react-hot-toast';
import { filter, map, takeUntil, timer, type Subscription } from 'rxjs';
import type { Booking, BookingKey } from '@domain/bookings/booking';
import { Refusal } from '@domain/refusal';
import { toastFailure } from '@/lib/toast-failure';
import { useAction, type ActionRunner } from '@/lib/use-action';
import { watchOwnBooking } from './watch-own-booking';

/** How long the stored booking may take to show a change whose reply was lost. */
const PATIENCE_MS = 3_000;
/** If it shows later, as when a signal returns, the failure is taken back for this long. */
const LATE_MS = 120_000;

interface BookingChange<Args extends unknown[]> {
  /** Asks the API. Resolves to the words for its success. */
  send: (...args: Args) => Promise<string>;
  /** The same words, if the stored booking is as was asked. */
  shownBy: (booking: Booking | null) => string | false;
  /** The headline for a failure. */
  failed: (error: unknown) => string;
}

/** Changes a member's booking and tells them the true outcome once, even if the reply is lost. */
export function useBookingChange<Args extends unknown[] = []>(
  key: BookingKey,
  change: BookingChange<Args>,
): ActionRunner<Args> {
  const latest = useRef<{ told: boolean; failure?: string; watching?: Subscription }>({
    told: false,
  });

  function succeed(text: string): void {
    const { told, failure, watching } = latest.current;
    watching?.unsubscribe();
    if (failure) toast.dismiss(failure);
    if (!told) toast.success(text, { id: text });
    latest.current = { told: true };
  }

  function lookAtStored(): Promise<void> {
    latest.current.watching?.unsubscribe();
    return new Promise((resolve) => {
      latest.current.watching = watchOwnBooking(key)
        .pipe(map(change.shownBy), filter(Boolean), takeUntil(timer(LATE_MS)))
        .subscribe({
          next: (text) => {
            succeed(text);
            resolve();
          },
          error: console.warn,
        });
      setTimeout(resolve, PATIENCE_MS);
    });
  }

  return useAction(
    async (...args: Args) => {
      latest.current.told = false;
      await change.send(...args).then(succeed, async (error: unknown) => {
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
