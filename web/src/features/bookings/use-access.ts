import { useMemo } from 'react';
import { useFirestore } from 'reactfire';
import type { Access } from '@domain/group';
import { watchAccess } from '@/lib/firebase/watch-group';
import { useLive, type Live } from '@/lib/live/use-live';
import { isAdmitted, type Standing } from './booking-state';

/** The meeting link and the arrival note, which come with a place and go with it. */
export function useAccess(standing: Standing): Live<Access> {
  const firestore = useFirestore();
  const { id } = standing.group;
  const admitted = isAdmitted(standing);
  return useLive(
    useMemo(() => (admitted ? watchAccess(firestore, id) : null), [admitted, firestore, id]),
  );
}
