import { useEffect, useState } from 'react';

/** Leads to the error screen if Firestore's code does not load, since no page would ever be up to date. */
export function useFirestoreCode(): void {
  const [failure, setFailure] = useState<Error>();
  useEffect(() => void import('@/lib/firebase/firestore').catch(setFailure), []);
  if (failure) throw failure;
}
