import { THE_SITE } from '../../domain/decide/commands';
import type { Group } from '../../domain/groups/group';
import type { Services } from '../../platform/services';
import { changeSeries } from './change-series';

/** Deletes a group as its organiser would, with every meeting of its series. Returns how many went. */
export async function deleteWhole(services: Services, { id, seriesId }: Group): Promise<number> {
  const command = { type: 'delete', by: THE_SITE } as const;
  if (seriesId === null) return Number((await services.sendCommand(id, command)).changed);
  return changeSeries(services, seriesId, (series) => ({
    series: { ...series, keepAhead: 0 },
    command,
    meetings: series.meetings.map((meeting) => ({ id: meeting.id })),
  }));
}
