import type { ReplyOf } from '../../contracts/operations';
import type { Language } from '../../domain/language/language';
import type { Member } from '../../domain/people/member';
import { Refusal } from '../../domain/refusal';
import type { Services } from '../../platform/services';

type Reply = ReplyOf<'POST /groups/{id}/requests/admit'>;

interface Verdict {
  type: 'admit' | 'decline';
  by: Member;
  userIds: string[];
  message: string;
}

/** A lack of room is one party's refusal. Any other is the same for them all. */
const isLackOfRoom = (error: unknown): error is Refusal =>
  error instanceof Refusal && (error.code === 'group-full' || error.code === 'waitlist-full');

/** The commands queue in the order that they are sent, and share their transactions. */
export async function answerRequests(
  { sendCommand }: Services,
  groupId: string,
  { userIds, ...verdict }: Verdict,
  { say }: Language,
): Promise<Reply> {
  const answering = [...new Set(userIds)].map(async (userId): Promise<Reply['people'][number]> => {
    try {
      const { changed, status } = await sendCommand(groupId, {
        ...verdict,
        userId,
        onlyRequest: true,
      });
      return { userId, changed, status };
    } catch (error) {
      if (!isLackOfRoom(error)) throw error;
      const refusal = { code: error.code, error: say(error.reason) };
      return { userId, changed: false, status: 'requested', refusal };
    }
  });
  const people = await Promise.all(answering);
  return { modifiedCount: people.filter(({ changed }) => changed).length, people };
}
