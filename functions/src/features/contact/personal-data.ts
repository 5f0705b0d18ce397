import type { Firestore } from 'firebase-admin/firestore';
import { ENGLISH } from '../../domain/language/choose-language';
import { QUERIES } from '../../domain/storage/queries';
import { buildQuery } from '../../platform/firestore/build-query';
import {
  asRecords,
  deleteSome,
  ERASED_AT_ONCE,
  type Eraser,
  type Exporters,
} from '../../platform/personal-data';

const messagesOf = (db: Firestore, userId: string) =>
  buildQuery(db, QUERIES.myMessages, { userId });
const reportsOf = (db: Firestore, userId: string) => buildQuery(db, QUERIES.myReports, { userId });

export const contactExporters: Exporters<'contactMessages' | 'reports'> = {
  contactMessages: async ({ db, uid, read }) => asRecords(await read(messagesOf(db, uid))),
  reports: async ({ db, uid, read }) =>
    asRecords(await read(reportsOf(db, uid))).map(({ evidence, ids, ...own }) => own),
};

/** A report stays, under no name: it is about someone else's group, and may not have been seen yet. */
export const eraseContactMessages: Eraser = async (uid, writes, { db }) => {
  const { docs } = await reportsOf(db, uid).select().limit(ERASED_AT_ONCE).get();
  const nobody = { userId: null, name: ENGLISH.t('stored.reportByFormerMember') };
  for (const { ref } of docs) writes.update(ref, nobody);
  return (await deleteSome(writes, messagesOf(db, uid))) || docs.length > 0;
};
