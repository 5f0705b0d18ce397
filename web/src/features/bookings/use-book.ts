import { useEffect, useEffectEvent, useState } from 'react';
import type { ReplyOf } from '@contracts/operations';
import type { GivenAnswers } from '@domain/bookings/answers';
import { isCurrent } from '@domain/bookings/booking';
import { takesRequests } from '@domain/groups/admission';
import type { Group } from '@domain/groups/group';
import { useBookingChange } from '@/entities/booking/api/use-booking-change';
import { apiReply } from '@/lib/api/client';
import { useFirstView } from '@/lib/first-view';
import type { Live } from '@/lib/live/use-live';
import { useMember } from '@/lib/member';
import { useLanguage } from '@/locales/use-language';
import { createBooking } from './api/create-booking';
import type { Standing } from './booking-state';
import { endEarlyBooking, isBookingEarly, type EarlyPress } from './early-booking';

export interface Book {
  run: (party: { guests: number; waitlist: boolean; answers?: GivenAnswers }) => void;
  busy: boolean;
  /** Whether the button is still that of early-booking.ts. */
  early: boolean;
  pressedEarly: boolean;
}

/**
 * Books the member, and tells them the outcome. Once their standing has loaded, it takes the button
 * over from early-booking.ts, and tells the outcome of an early press as of any other.
 */
export function useBook(group: Group, standing: Live<Standing>): Book {
  const { t } = useLanguage();
  const groupId = group.id;
  const userId = useMember()?.uid ?? '';
  const loaded = standing.data !== undefined || standing.error !== undefined;
  const [early, setEarly] = useState(useFirstView() !== undefined);
  const [pressedEarly, setPressedEarly] = useState(false);
  // In this very render, which spares the page another. A press under way is seen through first.
  if (early && loaded && !isBookingEarly()) setEarly(false);

  const done = {
    booked: t('bookings.booked'),
    waitlisted: t('bookings.line.joined'),
    requested: t('bookings.requested'),
  };
  const { run, busy } = useBookingChange(
    { groupId, userId },
    {
      send: async (ask: () => Promise<ReplyOf<'POST /bookings'>>) => done[(await ask()).status],
      shownBy: (stored) => isCurrent(stored) && done[stored.status],
      failed: () => t(takesRequests(group) ? 'bookings.requestFailed' : 'bookings.failed'),
    },
  );

  const takeOver = useEffectEvent((press: EarlyPress | undefined) => {
    if (!press) return;
    setEarly(false);
    if (press.groupId !== groupId || !userId) return;
    setPressedEarly(true);
    run(() => apiReply<'POST /bookings'>(press.answer));
  });
  useEffect(() => {
    if (loaded) void endEarlyBooking().then(takeOver);
  }, [loaded]);

  return {
    run: (party) => run(() => createBooking({ groupId, ...party })),
    busy,
    early,
    pressedEarly,
  };
}
