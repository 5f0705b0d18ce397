import type { DocumentSnapshot } from 'firebase/firestore';
import { useMemo } from 'react';
import { map } from 'rxjs';
import { privacySchema } from '@domain/bookings/going';
import { DOCUMENTS } from '@domain/storage/documents';
import { watchDocument } from '@/lib/firebase/watch';
import { useLive, type Live } from '@/lib/live/use-live';

const hiding = {
  read: (snapshot: DocumentSnapshot) => privacySchema.parse(snapshot.data()).hideWhenGoing,
  worksOffline: true,
};

/** Whether this member's new bookings start hidden. */
export function useHidesWhenGoing(uid: string): Live<boolean> {
  return useLive(
    useMemo(() => watchDocument(DOCUMENTS.privacy(uid), hiding).pipe(map(Boolean)), [uid]),
  );
}
