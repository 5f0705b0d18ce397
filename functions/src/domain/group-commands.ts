import type { CommandOf, GroupState, Step } from './commands';
import { NO_DEADLINES, planDeadlines } from './deadlines';
import { belowBookedMessage, groupStatus } from './group';
import { mismatches, withOneVenue } from './group-input';
import { mustBeToCome, mustNotBeCalledOff, mustOrganise } from './guards';
import { sameMoment } from './instant';
import { meetingSchema, type News } from './notice';
import { invalidField, Refusal } from './refusal';
import { futureStart } from './wall-clock';

/** What an organiser asks about the group itself. */

function differ<Fields extends object>(first: Fields, second: Fields, names: (keyof Fields)[]) {
  return names.some((name) => first[name] !== second[name]);
}

export function edit(state: GroupState, { by, patch }: CommandOf<'edit'>, now: Date): Step {
  const before = state.group;
  mustOrganise(before, by);
  const current = { ...before, ...state.access };
  const wanted = withOneVenue({ ...current, ...patch });
  if (!differ(current, wanted, Object.keys(current) as (keyof typeof current)[])) {
    return { state, events: [] };
  }

  mustNotBeCalledOff(before);
  if (wanted.maxMembers < before.bookedCount) {
    const message = belowBookedMessage(before.bookedCount);
    throw new Refusal('below-booked', message, { maxMembers: message });
  }
  const [mismatch] = Object.entries(mismatches(wanted));
  if (mismatch) throw invalidField(...mismatch);

  const retimed = differ(current, wanted, ['startDate', 'time', 'timeZone']);
  const startsAt = retimed ? futureStart(wanted, now) : before.startsAt;
  const { meetLink, arrivalNote, ...open } = { ...wanted, startsAt };
  const deadlines = planDeadlines(open, before.seriesId !== null, now, before);
  const group = { ...open, ...deadlines, revision: before.revision + 1 };

  const newLink = current.meetLink !== '' && meetLink !== '' && meetLink !== current.meetLink;
  const newNote = arrivalNote !== '' && arrivalNote !== current.arrivalNote;
  const matters =
    newLink ||
    newNote ||
    !sameMoment(startsAt, before.startsAt) ||
    differ(before, group, ['durationMinutes', 'meetingType', 'location']);
  const news: News = {
    kind: 'changed',
    before: meetingSchema.parse(before),
    newLink,
    newNote,
    andLater: false,
  };
  return {
    state: { ...state, group, access: { meetLink, arrivalNote } },
    events: matters && groupStatus(group, now) === 'upcoming' ? [{ group, news }] : [],
  };
}

export function calledOff(state: GroupState, reason: string): Step {
  const group = {
    ...state.group,
    ...NO_DEADLINES,
    question: null,
    calledOff: true,
    calledOffReason: reason,
    revision: state.group.revision + 1,
  };
  return {
    state: { ...state, group },
    events: [{ group, news: { kind: 'called-off', reason, andLater: false } }],
  };
}

export function callOff(state: GroupState, { by, reason }: CommandOf<'call-off'>, now: Date): Step {
  mustOrganise(state.group, by);
  if (state.group.calledOff) return { state, events: [] };
  mustBeToCome(state.group, now);
  return calledOff(state, reason);
}

export function deleteGroup(state: GroupState, { by }: CommandOf<'delete'>): Step<null> {
  mustOrganise(state.group, by);
  const group = { ...state.group, revision: state.group.revision + 1 };
  return { state: null, events: [{ group, news: { kind: 'deleted', andLater: false } }] };
}
