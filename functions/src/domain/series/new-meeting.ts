import { hostedBy, type Home } from '../clubs/home';
import type { GroupState } from '../decide/commands';
import { newGroup } from '../decide/new-group';
import type { GroupDetails } from '../groups/group-input';
import { phrase } from '../language/phrase';
import { LIMITS } from '../limits';
import type { Member } from '../people/member';
import { Refusal } from '../refusal';
import type { Rhythm, Series } from './series';

/** Who makes something, where and when. */
export interface Making {
  owner: Member;
  home: Home;
  now: Date;
}

/** A series that has yet to get its first meeting, on `startDate`. */
export function newSeries(
  id: string,
  { every, last, startDate }: { every: Rhythm; last: boolean; startDate: string },
  { owner, home, now }: Making,
): Series {
  const { organiserIds, clubId, visibility, awaitsApproval } = hostedBy(owner, home);
  return {
    id,
    organiserIds,
    clubId,
    visibility,
    awaitsApproval,
    hiddenWith: [],
    keepAhead: 0,
    skipUntil: null,
    every,
    last: last && every === 'month',
    anchor: { startDate, index: 0 },
    nextIndex: 0,
    meetings: [],
    listedId: null,
    importKey: '',
    createdAt: now,
  };
}

/** One more meeting, and the series with it. Throws a Refusal if either will not do. */
export function newMeeting(
  series: Series,
  details: GroupDetails,
  rhythmDate: string,
  { owner, home, now }: Making,
): { series: Series; after: GroupState } {
  const index = series.nextIndex;
  // Padded, so that meetings sort by id in the order that they were added.
  const id = `${series.id}-${String(index).padStart(4, '0')}`;
  const after = newGroup(id, details, owner, now, series, home);
  const meeting = { id, index, startsAt: after.group.startsAt, calledOff: false, rhythmDate };
  const meetings = [...series.meetings, meeting];
  const { meetingsAhead, meetingsInAll } = LIMITS;
  const ahead = meetings.filter(({ startsAt }) => startsAt > now);
  if (ahead.length > meetingsAhead || meetings.length > meetingsInAll) {
    const message = phrase('refusals.seriesFull', { ahead: meetingsAhead, inAll: meetingsInAll });
    throw new Refusal('series-full', message);
  }
  return { series: { ...series, meetings, nextIndex: index + 1 }, after };
}
