import type { Firestore } from 'firebase/firestore';
import * as z from 'zod/mini';
import { bookingSchema } from '@domain/bookings/booking';
import { groupStatus, type Group, type GroupStatus } from '@domain/groups/group';
import { watchGroup } from '@/entities/group/api/watch-group';
import { send } from '@/lib/api/send';
import { follow, just, once, type Source } from '@/lib/live/source';

const askedSchema = z.object({
  groupId: z.string(),
  status: bookingSchema.shape.status,
  confirmed: z.boolean(),
});

/** As much of a booking as the link in a "Still coming?" mail may know. */
export type AskedBooking = z.infer<typeof askedSchema>;

export type Outcome =
  | 'asking'
  | 'confirmed'
  | Exclude<GroupStatus, 'upcoming'>
  | Exclude<AskedBooking['status'], 'booked'>;

export function answerPath(token: string): string {
  return `/still-coming/${encodeURIComponent(token)}`;
}

export async function loadAskedBooking(token: string): Promise<AskedBooking> {
  return askedSchema.parse(await (await send(`/api${answerPath(token)}`)).json());
}

/** A link cannot listen to its booking. But a place never goes without a change to the group. */
export function watchAskedBooking(firestore: Firestore, token: string): Source<AskedBooking> {
  const loaded = once(() => loadAskedBooking(token));
  return follow(loaded, (first) =>
    follow(watchGroup(firestore, first.groupId), (group) => (group ? loaded : just(first))),
  );
}

export function outcomeOf({ status, confirmed }: AskedBooking, group: Group, now: Date): Outcome {
  const meeting = groupStatus(group, now);
  if (meeting !== 'upcoming') return meeting;
  if (status !== 'booked') return status;
  return confirmed ? 'confirmed' : 'asking';
}
