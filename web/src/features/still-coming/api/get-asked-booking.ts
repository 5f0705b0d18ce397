import type { ReplyOf } from '@contracts/operations';
import type { Group } from '@domain/groups/group';
import { api } from '@/lib/api/client';

/** As much of a booking as the link in a "Still coming?" mail may know. */
export type AskedBooking = ReplyOf<'GET /still-coming/{token}'>;

export function getAskedBooking(token: string): Promise<AskedBooking> {
  return api('GET /still-coming/{token}', { params: { token }, token: 'none' });
}

/** What the page of that link shows of its group. */
export type AskedGroup = Pick<
  Group,
  | 'id'
  | 'seriesId'
  | 'groupName'
  | 'category'
  | 'imageUrl'
  | 'cover'
  | 'visibility'
  | 'startsAt'
  | 'timeZone'
  | 'durationMinutes'
  | 'calledOff'
> & { question: { answerBy: Date; open: boolean } | null };

/** For a reader who cannot listen to the group, because it is for its club's members. */
export function groupInReply({ group }: AskedBooking): AskedGroup | undefined {
  if (!group) return undefined;
  const question = group.question && {
    ...group.question,
    answerBy: new Date(group.question.answerBy),
  };
  return { ...group, id: group._id, startsAt: new Date(group.startsAt), question };
}
