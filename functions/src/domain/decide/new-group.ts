import type { GroupState } from './commands';
import { planDeadlines } from '../groups/deadlines';
import { withOneVenue, type GroupDetails } from '../groups/group-input';
import type { Member } from '../people/member';
import type { Series } from '../series/series';
import { EMPTY_LINE } from '../bookings/waiting-line';
import { futureStart } from '../time/wall-clock';

/** A group made now. Throws a Refusal if its start or its deadline will not do. */
export function newGroup(
  id: string,
  details: GroupDetails,
  owner: Member,
  now: Date,
  series?: Pick<Series, 'id' | 'createdAt'>,
): GroupState {
  const { meetLink, arrivalNote, ...open } = withOneVenue(details);
  const startsAt = futureStart(details, now);
  return {
    group: {
      ...open,
      ...planDeadlines({ ...open, startsAt }, series !== undefined, now),
      id,
      startsAt,
      bookedCount: 0,
      waitlistCount: 0,
      ownerId: owner.uid,
      organiserIds: [owner.uid],
      userName: owner.name,
      userPhoto: owner.photo,
      listed: series === undefined,
      relistAt: null,
      seriesId: series?.id ?? null,
      calledOff: false,
      calledOffReason: '',
      revision: 0,
      linkRevision: 0,
      noteRevision: 0,
      // A series keeps its place among the recently added as its meetings take turns.
      createdAt: series?.createdAt ?? now,
    },
    access: { meetLink, arrivalNote },
    line: EMPTY_LINE,
    bookings: new Map(),
    removed: new Map(),
  };
}
