import { groupStatus, guestsAllowed, hasStarted, placesLeft, type Group } from '../groups/group';
import { phrase } from '../language/phrase';
import { LIMITS } from '../limits';
import { banned, invalidField, Refusal } from '../refusal';
import { actorIn, type GroupState } from './commands';
import { can, mustBeAllowed } from '../permissions';
import { hasOpened } from '../groups/admission';

export function mustNotBeCalledOff(group: Group): void {
  if (group.calledOff) throw new Refusal('group-called-off', phrase('refusals.calledOff'));
}

export function mustBeToCome(group: Group, now: Date): void {
  mustNotBeCalledOff(group);
  if (hasStarted(group, now)) throw new Refusal('group-over', phrase('refusals.started'));
}

export function mustNotBeDone(group: Group, now: Date): void {
  if (groupStatus(group, now) !== 'done') return;
  throw new Refusal('group-over', phrase('refusals.over'));
}

export function mustHaveOpened(group: Group, now: Date): void {
  if (hasOpened(group, now)) return;
  const hours = group.opensHoursBefore;
  throw new Refusal('not-open-yet', phrase('refusals.notOpenYet', { hours }));
}

export function mustHaveRoom(group: Group, places: number): void {
  const left = placesLeft(group);
  if (places <= left) return;
  throw new Refusal('group-full', phrase('refusals.full', { left }));
}

export function mustHaveRoomInLine({ line }: GroupState): void {
  const parties = LIMITS.waitingParties;
  if (line.parties.length < parties) return;
  throw new Refusal('waitlist-full', phrase('refusals.waitlistFull', { parties }));
}

export function mustHaveRoomForRequest({ requestCount }: Group): void {
  const most = LIMITS.requests;
  if (requestCount < most) return;
  throw new Refusal('requests-full', phrase('refusals.requestsFull', { most }));
}

export function mustAllowGuests(group: Group, guests: number): void {
  const most = guestsAllowed(group);
  if (guests <= most) return;
  throw invalidField('guests', phrase('input.tooManyGuests', { most }));
}

export function mustBeWelcome(state: GroupState, uid: string): void {
  const { group, bookings, removed } = state;
  const actor = actorIn(state, uid);
  if (actor.role === 'banned') throw banned();
  // A booking that was dismissed lets them see a members-only group, but not book it anew.
  mustBeAllowed({ ...actor, booking: null }, 'see', group);
  if (!can(actor, 'book', group)) throw new Refusal('own-group', phrase('refusals.ownGroup'));
  if (group.seriesId ? removed.has(uid) : bookings.get(uid)?.status === 'removed') {
    throw new Refusal('removed', phrase('refusals.removed'));
  }
}
