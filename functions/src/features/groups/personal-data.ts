import { organisedBy } from '../../domain/permissions';
import { DOCUMENTS } from '../../domain/storage/documents';
import { QUERIES } from '../../domain/storage/queries';
import { buildQuery } from '../../platform/firestore/build-query';
import { toGroup } from '../../platform/firestore/read-documents';
import { asRecords, type Eraser, type Exporters } from '../../platform/personal-data';
import { deleteWhole } from '../series/delete-whole';

/** One by one, years of weekly meetings would outlast the request. */
const GROUPS_AT_ONCE = 25;

export const groupExporters: Exporters<'groups'> = {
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
};

/** As if they had deleted each, so that its members are told. */
export const eraseGroups: Eraser = async (uid, _, services) => {
  const mine = buildQuery(services.db, QUERIES.myGroups, organisedBy(uid));
  const [stored] = (await mine.limit(1).get()).docs;
  if (stored) await deleteWhole(services, toGroup(stored));
  return stored !== undefined;
};
