import {
  cannotFit,
  hasConfirmed,
  holdsPlace,
  isCurrent,
  isRequest,
  type Booking,
} from '../bookings/booking';
import { isUpcoming, type Group } from '../groups/group';
import { sameMoment } from '../time/instant';
import {
  meetsDifferently,
  standingOf,
  takesGroupAway,
  type News,
  type NoticeGroup,
  type NoticeItem,
} from './group-notice';

/** Whether news for a whole group is for this booking's member. */
export function isRecipient(booking: Booking, news: News, meeting: NoticeGroup): boolean {
  if (!isCurrent(booking)) return false;
  const booked = holdsPlace(booking);
  switch (news.kind) {
    case 'reminder':
      return booked && booking.bookedAt <= news.dueAt;
    case 'question':
      return booked && booking.bookedAt <= news.askedAt && !hasConfirmed(booking, meeting);
    case 'announcement':
      return booked || news.includeWaiting;
    case 'changed':
      // The link and the note are not shown to those who wait.
      return booked || meetsDifferently(news.before, meeting);
    case 'too-large':
      return !booked && cannotFit(booking, news) && booking.places <= news.formerMax;
    case 'admission':
      return isRequest(booking);
    default:
      return true;
  }
}

/** News of a meeting, as it is for the member with this booking. */
export function itemFor(
  booking: Booking,
  { meeting, news }: Pick<NoticeItem, 'meeting' | 'news'>,
  now: Date,
): NoticeItem {
  const standing = takesGroupAway(news) ? null : standingOf(booking, meeting, now);
  return { meeting, news, standing, bookingRevision: booking.revision };
}

/** The same for someone who has no booking, such as an organiser. */
export function itemWithoutBooking(about: Pick<NoticeItem, 'meeting' | 'news'>): NoticeItem {
  return { ...about, standing: null, bookingRevision: about.meeting.revision };
}

/** Whether this is a prompt that goes stale, where other news is a record of what happened. */
export function isPrompt(news: News): boolean {
  return news.kind === 'reminder' || news.kind === 'question';
}

/** Whether a prompt that was held up still makes sense for the group as it is now. */
export function stillApplies(
  news: News,
  meeting: NoticeGroup,
  group: Group | undefined,
  now: Date,
): boolean {
  if (!isPrompt(news)) return true;
  if (!group || !isUpcoming(group, now)) return false;
  if (!sameMoment(group.startsAt, meeting.startsAt)) return false;
  if (news.kind !== 'question') return true;
  return now < news.answerBy && sameMoment(group.question?.askedAt ?? null, news.askedAt);
}
