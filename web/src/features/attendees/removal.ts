import { holdsPlace, isFormer, isHeld, type Booking } from '@domain/bookings/booking';
import { groupStatus, type Group } from '@domain/groups/group';
import { manageWording } from '@/wording/manage';

const wording = manageWording.remove;

type Person = Pick<Booking, 'userId' | 'status'>;

/** What can be done about someone. A finished meeting keeps its record, and can only bar from its series. */
export function removalOf(group: Group, person: Person, now: Date): 'remove' | 'bar' | null {
  if (isFormer(person)) return null;
  if (groupStatus(group, now) !== 'done') return 'remove';
  return group.seriesId && !isHeld(person) ? 'bar' : null;
}

function fateOfPlace(group: Group, now: Date): string {
  const status = groupStatus(group, now);
  if (status === 'called-off') return '';
  if (group.waitlistCount === 0) return wording.place.free;
  return status === 'upcoming' ? wording.place.passedOn : wording.place.toAdmit;
}

/** What comes of removing someone, in sentences. */
export function consequences(group: Group, person: Person, now: Date): string {
  if (removalOf(group, person, now) === 'bar') return `${wording.over} ${wording.barredFromSeries}`;
  const barred = group.seriesId ? wording.barredFromSeries : wording.barred;
  const place = fateOfPlace(group, now);
  const ofMember = holdsPlace(person) ? [wording.booked, place] : [wording.waiting];
  const sentences = isHeld(person) ? [wording.held, place] : [...ofMember, barred];
  return sentences.filter(Boolean).join(' ');
}
