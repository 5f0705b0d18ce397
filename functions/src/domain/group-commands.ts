import type { CommandOf, GroupState, Step } from './commands';
import { nextDueAt, reminderTime } from './deadlines';
import { belowBookedMessage, groupStatus, isOrganiser, type Group } from './group';
import { venueErrors, withOneVenue } from './group-input';
import type { Member } from './member';
import { invalidField, Refusal } from './refusal';
import { futureStart } from './wall-clock';

function mustOrganise(group: Group, member: Member): void {
  if (isOrganiser(group, member.uid)) return;
  throw new Refusal('not-yours', 'Only its organiser can change this group.');
}

function differ<Fields extends object>(first: Fields, second: Fields, names: (keyof Fields)[]) {
  return names.some((name) => first[name] !== second[name]);
}

const withDeadline = (group: Group): Group => ({ ...group, nextDueAt: nextDueAt(group) });

export function edit(state: GroupState, { by, patch }: CommandOf<'edit'>, now: Date): Step {
  const before = state.group;
  mustOrganise(before, by);
  const current = { ...before, ...state.access };
  const wanted = withOneVenue({ ...current, ...patch });
  if (!differ(current, wanted, Object.keys(current) as (keyof typeof current)[])) {
    return { state, events: [] };
  }

  for (const [field, message] of Object.entries(venueErrors(wanted))) {
    throw invalidField(field, message);
  }
  if (wanted.maxMembers < before.bookedCount) {
    const message = belowBookedMessage(before.bookedCount);
    throw new Refusal('below-booked', message, { maxMembers: message });
  }

  const retimed = differ(current, wanted, ['startDate', 'time', 'timeZone']);
  const startsAt = retimed ? futureStart(wanted, now) : before.startsAt;
  const moved = startsAt.getTime() !== before.startsAt.getTime();
  const { meetLink, arrivalNote, ...open } = wanted;
  const group = withDeadline({
    ...open,
    startsAt,
    remindAt: moved ? reminderTime(startsAt, now) : before.remindAt,
    revision: before.revision + 1,
  });

  const newLink = current.meetLink !== '' && meetLink !== '' && meetLink !== current.meetLink;
  const matters =
    moved || newLink || differ(before, group, ['durationMinutes', 'meetingType', 'location']);
  const announced = matters && groupStatus(group, now) === 'upcoming';
  return {
    state: { ...state, group, access: { meetLink, arrivalNote } },
    events: announced ? [{ type: 'changed', group, before, newLink }] : [],
  };
}

export function deleteGroup({ group }: GroupState, { by }: CommandOf<'delete'>): Step {
  mustOrganise(group, by);
  const last = { ...group, revision: group.revision + 1 };
  return { state: null, events: [{ type: 'deleted', group: last }] };
}

/** Acts on each deadline that has come. Late or twice, it does no harm. */
export function meetDeadlines(state: GroupState, now: Date): Step {
  const dueAt = state.group.remindAt;
  if (dueAt === null || dueAt > now) return { state, events: [] };
  const group = withDeadline({ ...state.group, remindAt: null });
  const wanted = groupStatus(group, now) === 'upcoming' && group.bookedCount > 0;
  return {
    state: { ...state, group },
    events: wanted ? [{ type: 'reminder-due', group, dueAt }] : [],
  };
}
