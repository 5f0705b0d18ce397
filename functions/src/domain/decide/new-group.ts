import { NO_MAIL_HOLDS } from '../bookings/mail-hold';
import { EMPTY_LINE } from '../bookings/waiting-line';
import { hostedBy, NO_CLUB, type Home } from '../clubs/home';
import { formatDescription } from '../descriptions/format-description';
import { planDeadlines, planDraw, tallyTime } from '../groups/deadlines';
import { listing } from '../groups/group';
import { withOneVenue, type GroupDetails } from '../groups/group-input';
import type { Member } from '../people/member';
import type { Series } from '../series/series';
import { futureStart } from '../time/wall-clock';
import type { GroupState } from './commands';

/** A group made now. Throws a Refusal if its start or its deadline will not do. */
export function newGroup(
  id: string,
  details: GroupDetails,
  owner: Member,
  now: Date,
  series?: Pick<Series, 'id' | 'createdAt'>,
  home: Home = NO_CLUB,
): GroupState {
  const { meetLink, arrivalNote, paymentLink, ...open } = withOneVenue(details);
  const startsAt = futureStart(details, now);
  const hosted = hostedBy(owner, home);
  return {
    group: {
      ...open,
      ...hosted,
      ...planDeadlines({ ...open, startsAt }, series !== undefined, now),
      id,
      startsAt,
      formatted: formatDescription(details.description, details.descriptionFormat),
      cityName: '',
      bookedCount: 0,
      mailHeldCount: 0,
      lapseAt: null,
      waitlistCount: 0,
      requestCount: 0,
      requestedPlaces: 0,
      turnedAwayCount: 0,
      hasAnswers: false,
      draw: null,
      drawAt: planDraw({ ...open, startsAt }, series !== undefined, now),
      tellAt: null,
      toldAt: null,
      offeredAt: null,
      ownerId: owner.uid,
      hiddenWith: [],
      listed: listing(series === undefined, { ...home, hiddenWith: [] }),
      relistAt: null,
      tallyAt: tallyTime({ ...open, ...hosted, startsAt, calledOff: false }),
      seriesId: series?.id ?? null,
      importKey: '',
      calledOff: false,
      calledOffReason: '',
      revision: 0,
      linkRevision: 0,
      noteRevision: 0,
      // A series keeps its place among the recently added as its meetings take turns.
      createdAt: series?.createdAt ?? now,
    },
    access: { meetLink, arrivalNote, paymentLink },
    line: EMPTY_LINE,
    mailHolds: NO_MAIL_HOLDS,
    bookings: new Map(),
    removed: new Map(),
    roles: new Map(),
    hiding: new Set(),
    answers: new Map(),
    turns: new Map(),
    seed: null,
  };
}
