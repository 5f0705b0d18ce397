import { cannotFit } from '../bookings/booking';
import { changedFields } from '../changed-fields';
import { formatAfter } from '../descriptions/description';
import { formatDescription } from '../descriptions/format-description';
import { NO_DEADLINES, planDeadlines, planDraw, tallyTime } from '../groups/deadlines';
import { endOf, hasEnded, isUpcoming, placesBooked } from '../groups/group';
import { mismatches, withOneVenue } from '../groups/group-input';
import type { Shortfall } from '../groups/shortfall';
import { phrase } from '../language/phrase';
import { meetsDifferently, noticeGroupSchema, type News } from '../notices/group-notice';
import { invalidField, Refusal } from '../refusal';
import { sameMoment } from '../time/instant';
import { futureStart } from '../time/wall-clock';
import type { CommandOf, CommandResult, GroupState } from './commands';
import { mustBeToCome, mustNotBeCalledOff } from './guards';
import { trimMailHolds, withoutMailHolds } from './mail-holds';
import { withOrganisersTold } from './request-commands';
import { isSettlingDue } from '../groups/admission';
import { LIMITS } from '../limits';

/** What an organiser asks about the group itself. */

const ANY_PARTY = Array.from({ length: 1 + LIMITS.guests }, (_, guests) => ({
  places: 1 + guests,
}));

/** These change nothing about the meeting, and so work on one that is called off too. */
const PAGE_SWITCHES: readonly string[] = ['showGoing', 'conversationClosed'];

export function edit(state: GroupState, { patch }: CommandOf<'edit'>, now: Date): CommandResult {
  const before = state.group;
  const current = { ...before, ...state.access };
  const descriptionFormat = formatAfter(before, patch);
  const wanted = withOneVenue({ ...current, ...patch, descriptionFormat });
  const changed = changedFields(current, wanted, Object.keys(wanted) as (keyof typeof current)[]);
  if (changed.length === 0) return { state, events: [] };
  if (changed.every((name) => PAGE_SWITCHES.includes(name))) {
    const { showGoing, conversationClosed } = wanted;
    return { state: { ...state, group: { ...before, showGoing, conversationClosed } }, events: [] };
  }

  mustNotBeCalledOff(before);
  if (wanted.maxMembers < placesBooked(before)) {
    const message = phrase('refusals.belowBooked', { booked: placesBooked(before) });
    throw new Refusal('below-booked', message, { maxMembers: message });
  }
  const [mismatch] = Object.entries(mismatches(wanted));
  if (mismatch) throw invalidField(...mismatch);

  const retimed = changed.some((name) => ['startDate', 'time', 'timeZone'].includes(name));
  const startsAt = retimed ? futureStart(wanted, now) : before.startsAt;
  const { meetLink, arrivalNote, paymentLink, ...open } = { ...wanted, startsAt };
  const deadlines = planDeadlines(open, before.seriesId !== null, now, before);
  const revision = before.revision + 1;
  const newLink = current.meetLink !== '' && meetLink !== '' && meetLink !== current.meetLink;
  const newNote = arrivalNote !== '' && arrivalNote !== current.arrivalNote;
  const group = {
    ...open,
    ...deadlines,
    formatted: changed.some((name) => name === 'description' || name === 'descriptionFormat')
      ? formatDescription(open.description, descriptionFormat)
      : before.formatted,
    drawAt: planDraw(open, before.seriesId !== null, now, before),
    tallyAt: sameMoment(endOf(open), endOf(before)) ? before.tallyAt : tallyTime(open),
    revision,
    linkRevision: newLink ? revision : before.linkRevision,
    noteRevision: newNote ? revision : before.noteRevision,
  };

  const news: News[] = [];
  if ((newLink || newNote || meetsDifferently(before, group)) && !hasEnded(group, now)) {
    const was = noticeGroupSchema.parse(before);
    news.push({ kind: 'changed', before: was, newLink, newNote, andLater: false });
  }
  const asked = group.requestCount > 0 && isUpcoming(group, now) && !isSettlingDue(group, now);
  // The news of a move says when the draw now is.
  if (asked && !meetsDifferently(before, group) && !sameMoment(before.drawAt, group.drawAt)) {
    news.push({ kind: 'admission' });
  }
  // The sizes of requests are not at hand, so any is possible. Only those it is true for are told.
  const mayBeAsked = asked ? ANY_PARTY : [];
  const shutOut = [...state.line.parties, ...mayBeAsked].some(
    (one) => cannotFit(one, group) && !cannotFit(one, before),
  );
  if (shutOut && isUpcoming(group, now)) {
    news.push({ kind: 'too-large', maxMembers: group.maxMembers, formerMax: before.maxMembers });
  }
  const edited = trimMailHolds({ ...state, group, access: { meetLink, arrivalNote, paymentLink } });
  return {
    state: asked && before.admission !== group.admission ? withOrganisersTold(edited, now) : edited,
    events: news.map((one) => ({ group, news: one })),
  };
}

export function calledOff(state: GroupState, reason: string, shortfall?: Shortfall): CommandResult {
  const missed = shortfall && { shortfall };
  const group = {
    ...state.group,
    ...NO_DEADLINES,
    question: null,
    calledOff: true,
    calledOffReason: reason,
    ...missed,
    revision: state.group.revision + 1,
  };
  return {
    state: withoutMailHolds({ ...state, group }, () => true),
    events: [{ group, news: { kind: 'called-off', reason, ...missed, andLater: false } }],
  };
}

export function callOff(
  state: GroupState,
  { reason }: CommandOf<'call-off'>,
  now: Date,
): CommandResult {
  if (state.group.calledOff) return { state, events: [] };
  mustBeToCome(state.group, now);
  return calledOff(state, reason);
}

export function deleteGroup(state: GroupState): CommandResult<null> {
  const group = { ...state.group, revision: state.group.revision + 1 };
  return { state: null, events: [{ group, news: { kind: 'deleted', andLater: false } }] };
}
