import type { ReplyOf } from '@contracts/operations';
import type { Group } from '@domain/groups/group';
import { api } from '@/lib/api/client';

const SHOWN = 3;
/** Some are full, or dates of one series. */
const LOOKED_AT = 6;

export interface MoreDates {
  from: 'club' | 'city' | 'online';
  ids: string[];
}

type Source = Pick<Group, 'id' | 'seriesId' | 'clubId' | 'cityId' | 'meetingType'>;

/** Those with places, one for each series, and none of this group's own: its page lists those. */
function others(group: Source, dates: ReplyOf<'GET /groups'>): string[] {
  const seen = new Set([group.seriesId ?? group.id]);
  return dates
    .filter(({ calledOff, bookedCount, maxMembers }) => !calledOff && bookedCount < maxMembers)
    .filter(({ _id, seriesId }) => !seen.has(seriesId ?? _id) && seen.add(seriesId ?? _id))
    .slice(0, SHOWN)
    .map(({ _id }) => _id);
}

/** What else a group's club has on, or failing that, what is on near it. */
export async function getMoreDates(group: Source): Promise<MoreDates> {
  const { clubId, cityId, meetingType } = group;
  const [limit, token] = [LOOKED_AT, 'optional'] as const;
  if (clubId) {
    const params = { id: clubId };
    const ids = others(
      group,
      await api('GET /clubs/{id}/groups', { params, query: { limit }, token }),
    );
    if (ids.length > 0) return { from: 'club', ids };
  }
  const from = meetingType === 'online' ? 'online' : 'city';
  if (from === 'city' && !cityId) return { from, ids: [] };
  const query = { ...(cityId ? { city: cityId } : { online: 'true' }), open: 'true', limit };
  return { from, ids: others(group, await api('GET /discover', { query, token })) };
}
