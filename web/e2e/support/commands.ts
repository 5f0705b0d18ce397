import { call, SITE } from './backend';
import type { TestGroup } from './groups';
import type { Member } from './members';

/** What members and organisers do through the API, beyond booking and cancelling. */

export async function joinLine(member: Member, { id }: TestGroup): Promise<void> {
  await call('POST', `${SITE}/api/bookings`, member.idToken, { groupId: id, waitlist: true });
}

async function asOwner({ id, owner }: TestGroup, method: string, path: string, body?: object) {
  await call(method, `${SITE}/api/groups/${id}/${path}`, owner.idToken, body);
}

export const announce = (group: TestGroup, text: string, includeWaiting = false): Promise<void> =>
  asOwner(group, 'POST', 'announcements', { text, includeWaiting });

export const callOff = (group: TestGroup, reason: string): Promise<void> =>
  asOwner(group, 'POST', 'call-off', { reason });

export const remove = ({ uid }: Member, group: TestGroup): Promise<void> =>
  asOwner(group, 'DELETE', `attendees/${uid}`);

export const letBack = ({ uid }: Member, group: TestGroup): Promise<void> =>
  asOwner(group, 'DELETE', `removed/${uid}`);
