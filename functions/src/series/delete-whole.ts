import type { Group } from '../domain/group';
import type { Services } from '../services';
import { readSeries } from './read-series';
import { sendToLater } from './send-to-later';

/** Deletes a group as its owner would, with every meeting of its series. Returns how many went. */
export async function deleteWhole(
  services: Services,
  { id, seriesId, ownerId }: Group,
): Promise<number> {
  const { db } = services;
  const meetings = seriesId ? (await readSeries(db, db, seriesId)).meetings : [];
  const [first] = meetings.toSorted((one, other) => one.index - other.index);
  return sendToLater(services, first?.id ?? id, { type: 'delete', by: { uid: ownerId } });
}
