import { groupStatus, guestsAllowed, hasStarted, placesLeft, type Group } from '../groups/group';
import { phrase } from '../language/phrase';
import { LIMITS } from '../limits';
import { invalidField, Refusal } from '../refusal';
import type { GroupState } from './commands';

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

export function mustAllowGuests(group: Group, guests: number): void {
  const most = guestsAllowed(group);
  if (guests <= most) return;
  throw invalidField('guests', phrase('input.tooManyGuests', { most }));
}
