import { holdsPlace, isFormer, isHeld, isOnRecord, type Booking } from '@domain/bookings/booking';
import { groupStatus, type Group } from '@domain/groups/group';
import type { PlainMessageId, Translate } from '@domain/language/messages';

type Person = Pick<Booking, 'userId' | 'status'>;

/** What can be done about someone. A finished meeting keeps its record, and can only bar from its series. */
export function removalOf(group: Group, person: Person, now: Date): 'remove' | 'bar' | null {
  if (isFormer(person)) return null;
  if (groupStatus(group, now) !== 'done') return 'remove';
  return group.seriesId && !isHeld(person) ? 'bar' : null;
}

function fateOfPlace(group: Group, now: Date): PlainMessageId | null {
  const status = groupStatus(group, now);
  if (status === 'called-off') return null;
  if (status === 'upcoming' && group.drawAt && group.waitlistCount === 0)
    return 'manage.remove.place.drawn';
  if (group.waitlistCount === 0) return 'manage.remove.place.free';
  return status === 'upcoming' ? 'manage.remove.place.passedOn' : 'manage.remove.place.toAdmit';
}

function effectsOf(group: Group, person: Person, now: Date): (PlainMessageId | null)[] {
  const barred = group.seriesId ? 'manage.remove.barredFromSeries' : 'manage.remove.barred';
  if (removalOf(group, person, now) === 'bar') return ['manage.remove.over', barred];
  if (isHeld(person)) return ['manage.remove.held', fateOfPlace(group, now)];
  if (!holdsPlace(person)) return ['manage.remove.waiting', barred];
  return ['manage.remove.booked', fateOfPlace(group, now), barred];
}

function sentences(ids: (PlainMessageId | null)[], t: Translate): string {
  return ids.flatMap((id) => (id ? t(id) : [])).join(' ');
}

/** What comes of removing someone, in sentences. */
export function consequences(group: Group, person: Person, now: Date, t: Translate): string {
  return sentences(effectsOf(group, person, now), t);
}

/** What comes of this booking when its member is banned from the club instead. */
export function banConsequences(group: Group, booking: Booking, now: Date, t: Translate): string {
  if (group.calledOff) return t('clubGroups.ban.calledOff');
  if (groupStatus(group, now) === 'done') return t('manage.remove.over');
  if (isOnRecord(booking, group, now)) return t('clubGroups.ban.tickedIn');
  if (!holdsPlace(booking)) return t('manage.remove.waiting');
  return sentences(['manage.remove.booked', fateOfPlace(group, now)], t);
}
