import { nextDueAt, reminderTime } from './deadlines';
import type { Access, Group } from './group';
import { withOneVenue, type GroupDetails } from './group-input';
import type { Member } from './member';
import { futureStart } from './wall-clock';

/** The documents of a group made now. Throws a Refusal if its start will not do. */
export function newGroup(
  id: string,
  details: GroupDetails,
  owner: Member,
  now: Date,
): { group: Group; access: Access } {
  const { meetLink, arrivalNote, ...open } = withOneVenue(details);
  const startsAt = futureStart(details, now);
  const group = {
    ...open,
    id,
    startsAt,
    bookedCount: 0,
    waitlistCount: 0,
    ownerId: owner.uid,
    organiserIds: [owner.uid],
    userName: owner.name,
    userPhoto: owner.photo,
    listed: true,
    seriesId: null,
    calledOff: false,
    revision: 0,
    createdAt: now,
    remindAt: reminderTime(startsAt, now),
  };
  return { group: { ...group, nextDueAt: nextDueAt(group) }, access: { meetLink, arrivalNote } };
}
