import type { Query } from 'firebase-admin/firestore';
import type { ReplyOf } from '../../contracts/operations';
import { LIMITS } from '../../domain/limits';
import type { Caller } from '../../platform/auth/authenticate';
import type { Exporters, Sections } from '../../platform/personal-data';
import type { Services } from '../../platform/services';

/** All that is stored of one member, and nothing of anyone else. */
export async function exportData(
  exporters: Exporters,
  services: Services,
  { uid, addressHash }: Caller,
): Promise<ReplyOf<'GET /me/export'>> {
  let complete = true;
  const read = async (query: Query) => {
    const { docs } = await query.limit(LIMITS.exported + 1).get();
    complete &&= docs.length <= LIMITS.exported;
    return docs.slice(0, LIMITS.exported);
  };
  const reading = Object.entries(exporters).map(
    async ([name, exporter]) =>
      [name, await exporter({ ...services, uid, addressHash, read })] as const,
  );
  const sections = Object.fromEntries(await Promise.all(reading)) as Sections;
  return { exportedAt: services.now().toISOString(), ...sections, complete };
}
