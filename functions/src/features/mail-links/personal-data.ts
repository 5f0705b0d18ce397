import type { Firestore } from 'firebase-admin/firestore';
import { CLOSED, mailLinkSchema } from '../../domain/mail-links/mail-link';
import { QUERIES } from '../../domain/storage/queries';
import { buildQuery } from '../../platform/firestore/build-query';
import { ERASED_AT_ONCE, type Eraser, type Exporters } from '../../platform/personal-data';

// A link that is still open knows its person by address. Only a verified one is surely theirs.

const linksOf = (db: Firestore, addressHash: string) =>
  buildQuery(db, QUERIES.myMailLinks, { 'person.addressHash': addressHash });

export const mailLinkExporters: Exporters<'mailLinks'> = {
  async mailLinks({ db, addressHash, read }) {
    const stored = addressHash ? await read(linksOf(db, addressHash)) : [];
    return stored.map((one) => {
      const { request, person, lapseAt } = mailLinkSchema.parse({ ...one.data(), id: one.id });
      return {
        ...request,
        email: person?.email,
        name: person?.name,
        answers: person?.answers,
        until: lapseAt?.toISOString(),
      };
    });
  },
};

/** An invitation only loses its person, so that its club can neither tell nor mail them again. */
export const eraseMailLinks: Eraser = async (_, writes, { db }, addressHash) => {
  if (addressHash === undefined) return false;
  const { docs } = await linksOf(db, addressHash).select('invited').limit(ERASED_AT_ONCE).get();
  for (const link of docs) {
    if (link.get('invited')) writes.update(link.ref, CLOSED);
    else writes.delete(link.ref);
  }
  return docs.length > 0;
};
