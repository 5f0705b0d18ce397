import type { Firestore } from 'firebase-admin/firestore';
import { FORMER_PREFIX } from '../../domain/bookings/booking';
import { organisedBy } from '../../domain/permissions';
import { DOCUMENTS } from '../../domain/storage/documents';
import { QUERIES } from '../../domain/storage/queries';
import { buildQuery } from '../../platform/firestore/build-query';
import { toGroup } from '../../platform/firestore/read-documents';
import {
  asRecords,
  ERASED_AT_ONCE,
  type Eraser,
  type Exporters,
} from '../../platform/personal-data';
import { deleteWhole } from '../series/delete-whole';

/** One by one, years of weekly meetings would outlast the request. */
const GROUPS_AT_ONCE = 25;

const createdBy = (db: Firestore, ownerId: string) =>
  buildQuery(db, QUERIES.createdGroups, { ownerId });

export const groupExporters: Exporters<'groups' | 'createdForClubs'> = {
  async groups({ db, uid, read }) {
    const organised = asRecords(await read(buildQuery(db, QUERIES.myGroups, organisedBy(uid))));
    const whole = async (group: Record<string, unknown>) => {
      const id = String(group.id);
      const [access, announcements] = await Promise.all([
        db.doc(DOCUMENTS.access(id)).get(),
        read(buildQuery(db, QUERIES.announcements, {}, DOCUMENTS.group(id))),
      ]);
      return { ...group, ...access.data(), announcements: asRecords(announcements) };
    };
    const groups = [];
    while (organised.length > 0) {
      groups.push(...(await Promise.all(organised.splice(0, GROUPS_AT_ONCE).map(whole))));
    }
    return groups;
  },

  createdForClubs: async ({ db, uid, read }) =>
    (await read(createdBy(db, uid).select('clubId')))
      .filter((one) => one.get('clubId'))
      .map(({ id }) => id),
};

/** As if they had deleted each, so that its members are told. */
export const eraseGroups: Eraser = async (uid, _, services) => {
  const mine = buildQuery(services.db, QUERIES.myGroups, organisedBy(uid));
  const [stored] = (await mine.limit(1).get()).docs;
  if (stored) await deleteWhole(services, toGroup(stored));
  return stored !== undefined;
};

/** What is left after that is their clubs', and stays under no creator. */
export const eraseCreator: Eraser = async (uid, writes, { db }) => {
  const { docs } = await createdBy(db, uid).select().limit(ERASED_AT_ONCE).get();
  for (const { ref } of docs) writes.update(ref, { ownerId: FORMER_PREFIX });
  return docs.length > 0;
};
