import { LIMITS } from '../../domain/limits';
import { CLOSED } from '../../domain/mail-links/mail-link';
import type { Services } from '../../platform/services';
import { openInvitationsOf } from '../members/open-invitations';

/** A step takes a day's worth, so these cover all that a club can have open. */
const MOST_STEPS = LIMITS.invitationDays + 2;

/**
 * Ends a club's open invitations. Each keeps its date, so its address cannot be mailed again any
 * sooner. No job does this, because a late one would end the mended list too.
 */
export async function withdrawInvitations({ db }: Services, clubId: string): Promise<void> {
  for (let step = 0; step < MOST_STEPS; step++) {
    const { docs } = await openInvitationsOf(db, clubId).limit(LIMITS.invitationsADay).get();
    const writes = db.batch();
    for (const { ref } of docs) writes.update(ref, CLOSED);
    await writes.commit();
    if (docs.length < LIMITS.invitationsADay) return;
  }
}
