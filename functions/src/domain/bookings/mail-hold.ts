import * as z from 'zod/mini';
import type { Group } from '../groups/group';
import { listEntry } from '../storage/list-entry';
import { instant } from '../time/instant';

/** `groups/{id}/private/mailHolds`: places kept for visitors who have yet to use a mailed link. */
export const mailHoldsSchema = z.object({
  holds: z.array(
    listEntry({ linkId: z.string(), addressHash: z.string(), places: z.number(), until: instant }),
  ),
});

export type MailHolds = z.infer<typeof mailHoldsSchema>;

export type MailHold = MailHolds['holds'][number];

export const NO_MAIL_HOLDS: MailHolds = { holds: [] };

export function placesHeld(holds: readonly MailHold[]): number {
  return holds.reduce((sum, { places }) => sum + places, 0);
}

/** Until when a party's places are held for an address, if they are. */
export function heldUntil(
  { holds }: MailHolds,
  { startsAt }: Pick<Group, 'startsAt'>,
  party: Pick<MailHold, 'addressHash' | 'places'>,
  now: Date,
): Date | null {
  const hold = holds.find(({ addressHash }) => addressHash === party.addressHash);
  if (!hold || hold.places < party.places) return null;
  const until = hold.until < startsAt ? hold.until : startsAt;
  return until > now ? until : null;
}
