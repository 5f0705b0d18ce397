import { useMemo } from 'react';
import { map, type Observable } from 'rxjs';
import { siteStandingSchema } from '@domain/people/site-standing';
import { DOCUMENTS } from '@domain/storage/documents';
import { watchDocument } from '@/lib/firebase/watch';
import { useLive, type Live } from '@/lib/live/use-live';
import { useMember } from '@/lib/member';

function watchOperator(uid: string): Observable<boolean> {
  const standing = watchDocument(DOCUMENTS.user(uid), siteStandingSchema);
  return standing.pipe(map((own) => own?.operator ?? false));
}

/** Whether whoever is signed in runs the site. It costs a read, so ask only on demand. */
export function useIsOperator(): Live<boolean> {
  const uid = useMember()?.uid;
  return useLive(useMemo(() => (uid ? watchOperator(uid) : null), [uid]));
}
