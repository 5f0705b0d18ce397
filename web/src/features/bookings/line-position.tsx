import { useMemo, type ReactNode } from 'react';
import { useFirestore } from 'reactfire';
import type { Booking } from '@domain/bookings/booking';
import { EMPTY_LINE, positionInLine } from '@domain/bookings/waiting-line';
import { useLive } from '@/lib/live/use-live';
import { bookingWording } from '@/wording/bookings';
import { watchLine } from './api/watch-line';

const wording = bookingWording.line;

export function LinePosition({ booking: { groupId, ticket } }: { booking: Booking }): ReactNode {
  const firestore = useFirestore();
  const { data: line } = useLive(
    useMemo(() => watchLine(firestore, groupId), [firestore, groupId]),
  );
  const position = positionInLine(line ?? EMPTY_LINE, ticket);
  return position === null ? wording.waiting : wording.position(position);
}
