import type { ReplyOf } from '@contracts/operations';
import { LIMITS } from '@domain/limits';
import { api } from '@/lib/api/client';

export type Verdict = 'admit' | 'decline';

/** What became of one request. */
export type Outcome = ReplyOf<'POST /groups/{id}/requests/admit'>['people'][number];

/** Answers them in this order, as many at a time as the API takes, and gives each reply as it comes. */
export async function* answerRequests(
  id: string,
  verdict: Verdict,
  { userIds, message }: { userIds: string[]; message: string },
): AsyncGenerator<Outcome[]> {
  for (let from = 0; from < userIds.length; from += LIMITS.namedAttendees) {
    const body = { userIds: userIds.slice(from, from + LIMITS.namedAttendees), message };
    yield (await api(`POST /groups/{id}/requests/${verdict}`, { params: { id }, body })).people;
  }
}
