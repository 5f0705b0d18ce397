import { groupStatus, hasStarted, isOrganiser, placesLeft, type Group } from '../groups/group';
import { Refusal } from '../refusal';

export function mustOrganise(group: Pick<Group, 'organiserIds'>, { uid }: { uid: string }): void {
  if (isOrganiser(group, uid)) return;
  throw new Refusal('not-yours', 'Only the organiser of this group can do that.');
}

export function mustNotBeCalledOff(group: Group): void {
  if (group.calledOff) throw new Refusal('group-called-off', 'This group is called off.');
}

export function mustBeToCome(group: Group, now: Date): void {
  mustNotBeCalledOff(group);
  if (hasStarted(group, now)) throw new Refusal('group-over', 'This group has already started.');
}

export function mustNotBeDone(group: Group, now: Date): void {
  if (groupStatus(group, now) !== 'done') return;
  throw new Refusal('group-over', 'This group is over, so who was booked can no longer change.');
}

export function mustHaveRoom(group: Group, places: number): void {
  const left = placesLeft(group);
  if (places <= left) return;
  const few = left === 1 ? 'Only 1 place is left.' : `Only ${left} places are left.`;
  throw new Refusal('group-full', left === 0 ? 'This group is full.' : few);
}
