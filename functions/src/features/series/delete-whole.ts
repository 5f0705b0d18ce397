import type { Group } from '../../domain/groups/group';
import type { Services } from '../../platform/services';
import { changeSeries } from './change-series';

/** Deletes a group as its owner would, with every meeting of its series. Returns how many went. */
export async function deleteWhole(
  services: Services,
  { id, seriesId, ownerId }: Group,
): Promise<number> {
  const command = { type: 'delete', by: { uid: ownerId } } as const;
  if (seriesId === null) return Number((await services.sendCommand(id, command)).changed);
  return changeSeries(services, seriesId, (series) => ({
    series,
    command,
    meetings: series.meetings.map((meeting) => ({ id: meeting.id })),
  }));
}
