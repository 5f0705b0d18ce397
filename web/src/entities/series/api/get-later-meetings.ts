import type { ReplyOf } from '@contracts/operations';
import { api } from '@/lib/api/client';
import { useRequest } from '@/lib/api/use-request';
import type { Live } from '@/lib/live/use-live';

type Reply = ReplyOf<'GET /groups/{id}/later'>;

export type LaterMeeting = Omit<Reply['meetings'][number], 'startsAt'> & { startsAt: Date };

export type Later = Omit<Reply, 'meetings'> & { meetings: LaterMeeting[] };

type Change = 'edit' | 'call-off' | 'delete';

async function getLaterMeetings(id: string, change: Change): Promise<Later> {
  const later = await api('GET /groups/{id}/later', { params: { id }, query: { change } });
  const meetings = later.meetings.map((one) => ({ ...one, startsAt: new Date(one.startsAt) }));
  return { ...later, meetings };
}

/** What a change to "this and all later ones" would reach. It is asked afresh each time `wanted` turns true. */
export function useLater(groupId: string, change: Change, wanted: boolean): Live<Later> {
  return useRequest({
    queryKey: ['later-meetings', groupId, change, wanted],
    queryFn: () => getLaterMeetings(groupId, change),
    enabled: wanted,
  });
}
