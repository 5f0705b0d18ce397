import type { DocumentSnapshot } from 'firebase/firestore';
import { map, type Observable } from 'rxjs';
import { preferencesSchema, type MailTopic } from '@domain/notices/preferences';
import { DOCUMENTS } from '@domain/storage/documents';
import { watchDocument } from '@/lib/firebase/watch';

const ALL_ON = preferencesSchema.parse({});

/** A switch moves at once, even with no signal, and is saved when there is one. */
const preferences = {
  read: (snapshot: DocumentSnapshot) => preferencesSchema.parse(snapshot.data()),
  worksOffline: true,
};

export function watchMailPreferences(uid: string): Observable<Record<MailTopic, boolean>> {
  return watchDocument(DOCUMENTS.preferences(uid), preferences).pipe(
    map((stored) => stored ?? ALL_ON),
  );
}
