import type { Firestore } from 'firebase-admin/firestore';
import { caseIdOf } from '../../domain/moderation/case';
import { DOCUMENTS } from '../../domain/storage/documents';
import { QUERIES } from '../../domain/storage/queries';
import { buildQuery } from '../../platform/firestore/build-query';
import {
  asRecords,
  ERASED_AT_ONCE,
  type Eraser,
  type Exporters,
} from '../../platform/personal-data';

const doneBy = (db: Firestore, operatorId: string) =>
  buildQuery(db, QUERIES.logByOperator, { operatorId });
const doneAbout = (db: Firestore, personId: string) =>
  buildQuery(db, QUERIES.logAboutPerson, { personId });

export const moderationExporters: Exporters<'operatorLog'> = {
  async operatorLog({ db, uid, read }) {
    const entries = asRecords([
      ...(await read(doneBy(db, uid))),
      ...(await read(doneAbout(db, uid))),
    ]);
    const byId = new Map(entries.map((entry) => [entry.id, entry]));
    // The other person's uid is not theirs to have.
    return [...byId.values()].map(({ operatorId, personId, ...entry }) => ({
      ...entry,
      byMe: operatorId === uid,
      aboutMe: personId === uid,
    }));
  },
};

/** The log and the cases keep what was done, under no name, and without the reason that they were given. */
export const eraseFromLog: Eraser = async (uid, writes, { db }) => {
  const [cases, by, about] = await Promise.all([
    buildQuery(db, QUERIES.casesOfAuthor, { authorId: uid }).select().limit(ERASED_AT_ONCE).get(),
    doneBy(db, uid).select().limit(ERASED_AT_ONCE).get(),
    doneAbout(db, uid).select().limit(ERASED_AT_ONCE).get(),
  ]);
  for (const { ref } of by.docs) writes.update(ref, { operatorId: '' });
  for (const { ref } of about.docs) writes.update(ref, { personId: '', note: '' });
  for (const { ref } of cases.docs) writes.update(ref, { authorId: null, note: '' });
  if (cases.size + by.size + about.size > 0) return true;
  writes.delete(db.doc(DOCUMENTS.case(caseIdOf({ kind: 'account', id: uid }))));
  return false;
};
