import { useMemo, type ReactNode } from 'react';
import { useFirestore } from 'reactfire';
import type { Booking } from '@domain/bookings/booking';
import { DOCUMENTS } from '@domain/storage/documents';
import { EMPTY_LINE, positionInLine, waitingLineSchema } from '@domain/bookings/waiting-line';
import { watchDocument } from '@/lib/firebase/watch';
import { useLive } from '@/lib/live/use-live';
import { bookingWording } from '@/wording/bookings';

const wording = bookingWording.line;

export function LinePosition({ booking: { groupId, ticket } }: { booking: Booking }): ReactNode {
  const firestore = useFirestore();
  const { data: line } = useLive(
    useMemo(
      () => watchDocument(firestore, DOCUMENTS.line(groupId), waitingLineSchema),
      [firestore, groupId],
    ),
  );
  const position = positionInLine(line ?? EMPTY_LINE, ticket);
  return position === null ? wording.waiting : wording.position(position);
}
