import type { DocumentSnapshot } from 'firebase/firestore';
import { useMemo } from 'react';
import { map } from 'rxjs';
import { codeOf } from '@domain/language/choose-language';
import type { LanguageCode } from '@domain/language/choose-locale';
import { mailLocaleIn } from '@domain/notices/preferences';
import { DOCUMENTS } from '@domain/storage/documents';
import { watchDocument } from '@/lib/firebase/watch';
import { useLive, type Live } from '@/lib/live/use-live';

const stored = {
  read: (snapshot: DocumentSnapshot) => mailLocaleIn(snapshot.data()),
  worksOffline: false,
};

/** The language of this member's mail and calendar feeds. */
export function useMailLanguage(uid: string): Live<LanguageCode> {
  return useLive(
    useMemo(
      () => watchDocument(DOCUMENTS.preferences(uid), stored).pipe(map((one) => codeOf(one ?? ''))),
      [uid],
    ),
  );
}
