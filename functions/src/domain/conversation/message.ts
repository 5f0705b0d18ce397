import * as z from 'zod/mini';
import type { Group } from '../groups/group';
import { can, type Actor } from '../permissions';
import { instant } from '../time/instant';

/** The `privateTo` of a message for all who can see its group. */
export const NOT_PRIVATE = '';

/** `groups/{groupId}/messages/{id}` with its id. A thread is a first message and its replies. */
export const messageSchema = z.object({
  id: z.string(),
  /** These four are empty in a first message that is deleted and still has replies. */
  userId: z.string(),
  userName: z.string(),
  userPhoto: z.string(),
  text: z.string(),
  /** Whether its author organised the group at the time. */
  byOrganiser: z.boolean(),
  /** In a private thread, the uid of whoever began it. Only they and the organisers read it. */
  privateTo: z.string(),
  /** The first message of its thread; null if it is that. */
  replyTo: z.nullable(z.string()),
  replyCount: z.number(),
  createdAt: instant,
  /** For a first message, when its thread was last written in. */
  activeAt: instant,
});

export type Message = z.infer<typeof messageSchema>;

export function isDeleted({ userId }: Message): boolean {
  return userId === '';
}

export function isPrivate({ privateTo }: Message): boolean {
  return privateTo !== NOT_PRIVATE;
}

/** The values of `privateTo` with which a query finds what someone who is no organiser may read. */
export function readableBy(uid: string): { privateTo: string[] } {
  return { privateTo: [NOT_PRIVATE, uid] };
}

/** firestore.rules says the same. */
export function mayRead(actor: Actor, group: Group, message: Message): boolean {
  if (!can(actor, 'see', group)) return false;
  return !isPrivate(message) || message.privateTo === actor.uid || can(actor, 'moderate', group);
}

export function mayDelete(actor: Actor, group: Group, message: Message): boolean {
  return message.userId === actor.uid || can(actor, 'moderate', group);
}

export interface Writer extends Actor {
  verified: boolean;
  /** Whether they were removed from the group's series. */
  removedFromSeries: boolean;
}

/** Why someone who can see a group cannot write in its conversation, or null if they can. */
export function barToWriting(
  writer: Writer,
  group: Group,
): 'banned' | 'removed' | 'closed' | 'unverified' | null {
  if (!can(writer, 'moderate', group)) {
    const removed = group.seriesId
      ? writer.removedFromSeries
      : writer.booking?.status === 'removed';
    if (writer.role === 'banned') return 'banned';
    if (removed) return 'removed';
    if (group.conversationClosed) return 'closed';
  }
  return writer.verified ? null : 'unverified';
}

/** The part of a group's page that notices lead to. */
export const CONVERSATION_ANCHOR = 'conversation';
