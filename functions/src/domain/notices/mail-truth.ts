import {
  cannotFit,
  holdsPlace,
  isCurrent,
  isRequest,
  isWaiting,
  type Booking,
} from '../bookings/booking';
import type { ClubRole } from '../clubs/membership';
import { ENTRY_STATUS_OF } from '../groups/calendar-entry';
import { hasEnded, isUpcoming, type Group } from '../groups/group';
import { can } from '../permissions';
import {
  meetsDifferently,
  noticeGroupSchema,
  standingOf,
  type GroupNotice,
  type News,
  type NoticeItem,
} from './group-notice';
import type { Mailed } from './mailed';
import { isRecipient, stillApplies } from './recipients';
import { sameMoment } from '../time/instant';

/** How things are for one reader and one meeting, at the time of sending. */
export interface MailFacts {
  uid: string;
  /** In the group's club. It is looked up only for the news that depends on it. */
  role: ClubRole | null;
  /** Undefined once it is deleted, and while it is `hidden`. */
  group: Group | undefined;
  hidden: boolean;
  booking: Booking | undefined;
  mailed: Mailed;
}

type Changed = Extract<News, { kind: 'changed' }>;

/** All that has changed since the reader was last mailed, however many edits that took. */
function changesSince(
  news: Changed,
  given: NoticeItem,
  current: NoticeItem,
  { entry, stated }: Mailed,
) {
  const { meeting, standing } = current;
  const before = entry?.meeting ?? news.before;
  // A notice of format 1 has no revisions of the link and the note, only its own flags.
  const unseen = given.meeting.revision > before.revision;
  const booked = holdsPlace(standing);
  const newLink =
    booked && (meeting.linkRevision > before.linkRevision || (unseen && news.newLink));
  const newNote =
    booked && (meeting.noteRevision > before.noteRevision || (unseen && news.newNote));
  const outdated = [before, stated].find((told) => told && meetsDifferently(told, meeting));
  return outdated || newLink || newNote
    ? { ...news, before: outdated ?? before, newLink, newNote }
    : null;
}

/** The news that a booking has ended, if it is still the last word. */
function endingNews(
  { news, bookingRevision }: NoticeItem,
  current: NoticeItem,
  { group, hidden, mailed }: MailFacts,
  now: Date,
): News | null {
  const { meeting, standing } = current;
  // Being let back is one revision on; booking again and leaving again is two.
  const superseded = standing !== null || current.bookingRevision > bookingRevision + 1;
  if (mailed.toldRevision >= bookingRevision || superseded || hasEnded(meeting, now)) return null;
  if (meeting.calledOff && mailed.entry?.status === 'cancelled') return null;
  // These get no other word of the group's end, and must not be invited back to it.
  if (!['released', 'turned-away', 'drawn'].includes(news.kind)) return news;
  if (hidden) return { kind: 'hidden' };
  if (!group) return { kind: 'deleted', andLater: false };
  return group.calledOff
    ? {
        kind: 'called-off',
        reason: group.calledOffReason,
        ...(group.shortfall && { shortfall: group.shortfall }),
        andLater: false,
      }
    : news;
}

function trueNews(
  given: NoticeItem,
  current: NoticeItem,
  givenAt: Date,
  facts: MailFacts,
  now: Date,
): News | null {
  const { news } = given;
  const { meeting, standing } = current;
  const { uid, role, group, booking, mailed } = facts;
  const told = mailed.toldRevision >= given.bookingRevision;
  const heldCancellation = mailed.entry?.status === 'cancelled';
  const upcoming = group !== undefined && isUpcoming(group, now);

  switch (news.kind) {
    case 'booked':
    case 'promoted':
      return holdsPlace(standing) && !told ? { ...news, places: standing.places } : null;
    case 'waitlisted':
      return isWaiting(standing) && !told ? { ...news, places: standing.places } : null;
    case 'requested':
      return isRequest(standing) && upcoming && !told ? news : null;
    case 'admitted':
      return standing && isRequest(standing) === isRequest(given.standing) && !told ? news : null;
    case 'drawn':
      if (news.result === 'turned-away') return endingNews(given, current, facts, now);
      return standing?.status === news.result && !told && !booking?.draw?.rebooked ? news : null;
    case 'cancelled':
    case 'removed':
    case 'released':
    case 'declined':
    case 'lapsed':
    case 'turned-away':
      return endingNews(given, current, facts, now);
    case 'admission': {
      const known = mailed.stated !== null && sameMoment(mailed.stated.drawAt, meeting.drawAt);
      return isRequest(standing) && upcoming && !known ? news : null;
    }
    case 'requests': {
      const open = upcoming && group.admission === 'approval' && group.requestCount > 0;
      return open && can({ uid, role }, 'change-attendees', group)
        ? { ...news, count: group.requestCount, decideAt: group.decideAt }
        : null;
    }
    case 'another-date':
      return upcoming &&
        !booking &&
        can({ uid, role }, 'see', group) &&
        can({ uid, role }, 'book', group)
        ? news
        : null;
    case 'called-off': {
      // The cancellation that they hold may be from when it was hidden, and might still come back.
      const fromHiding = group && isCurrent(booking) && mailed.entry?.meeting.calledOff === false;
      return told && heldCancellation && !fromHiding ? null : news;
    }
    case 'deleted':
      // Of one that was called off, only for someone whose calendar still has it.
      if (meeting.calledOff && mailed.entry === null) return null;
      return told && heldCancellation ? null : news;
    case 'hidden':
      return facts.hidden && !heldCancellation && isCurrent(booking) ? news : null;
    case 'restored': {
      // It may have come back before they were mailed that it had gone.
      const known = standing && mailed.entry?.status === ENTRY_STATUS_OF[standing.status];
      return standing && !known ? news : null;
    }
    case 'changed':
      return standing ? changesSince(news, given, current, mailed) : null;
    case 'too-large': {
      const repeated = mailed.sent.some(({ kind, at }) => kind === news.kind && at >= givenAt);
      const still = upcoming && standing && !holdsPlace(standing) && cannotFit(standing, group);
      return still && !repeated ? { ...news, maxMembers: group.maxMembers } : null;
    }
    case 'confirmed':
      return upcoming && group.confirmed && (standing || can({ uid, role }, 'manage', group))
        ? news
        : null;
    case 'reminder':
    case 'question':
      if (!booking || !isRecipient(booking, news, meeting)) return null;
      return stillApplies(news, given.meeting, group, now) ? news : null;
    case 'announcement': {
      if (!group || !booking || !isRecipient(booking, news, meeting)) return null;
      // What was written before a call-off or the end may be about getting there.
      const overtaken =
        (group.calledOff && group.revision > given.meeting.revision) ||
        (hasEnded(group, now) && !hasEnded(group, givenAt));
      return overtaken ? null : news;
    }
  }
}

/** What the organiser of a hidden group wrote may be why it is hidden. */
function withoutWords(news: News): News {
  if (news.kind === 'called-off') return { ...news, reason: '' };
  return 'message' in news ? { ...news, message: '' } : news;
}

/** An item of a notice as it is to be mailed now, or null if it is no longer true or already known. */
export function itemToMail(
  given: NoticeItem,
  notice: Pick<GroupNotice, 'id' | 'createdAt'>,
  facts: MailFacts,
  now: Date,
): NoticeItem | null {
  const { group, booking, mailed } = facts;
  if (mailed.sent.some(({ noticeId }) => noticeId === notice.id)) return null;
  const meeting = group ? noticeGroupSchema.parse(group) : given.meeting;
  const current = {
    ...given,
    meeting,
    standing: group ? standingOf(booking, meeting, now) : null,
    bookingRevision: booking?.revision ?? given.bookingRevision,
  };
  const news = trueNews(given, current, notice.createdAt, facts, now);
  return news && { ...current, news: facts.hidden ? withoutWords(news) : news };
}

/** Whether the truth of this news depends on its reader's role in the club. */
export function dependsOnRole({ kind }: News): boolean {
  return kind === 'confirmed' || kind === 'requests' || kind === 'another-date';
}
