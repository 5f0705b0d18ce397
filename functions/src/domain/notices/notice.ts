import * as z from 'zod/mini';
import { groupUrl, manageUrl } from '../groups/group-urls';
import type { Language } from '../language/language';
import { clubNoticePath, clubNoticeSchema, type ClubNotice } from './club-notice';
import { clubNoticeText } from './club-notice-text';
import { generalNoticeSchema } from './general-notice';
import { groupNoticeSchema, takesGroupAway, type GroupNotice, type News } from './group-notice';
import { groupNoticeText } from './group-notice-text';
import { lineText, type NoticeWords } from './notice-line';
import type { MailTopic } from './preferences';

/** `users/{uid}/notices/{id}` with its id. */
export const noticeSchema = z.union([groupNoticeSchema, clubNoticeSchema, generalNoticeSchema]);

export type Notice = z.infer<typeof noticeSchema>;

/** The words of a notice, under the bell and in a mail alike. */
export interface NoticeText {
  title: string;
  lines: string[];
}

const TOPIC_OF: Record<News['kind'], MailTopic> = {
  booked: 'bookings',
  promoted: 'bookings',
  waitlisted: 'bookings',
  cancelled: 'bookings',
  'too-large': 'bookings',
  removed: 'bookings',
  released: 'bookings',
  requested: 'bookings',
  admitted: 'bookings',
  declined: 'bookings',
  drawn: 'bookings',
  lapsed: 'bookings',
  'turned-away': 'bookings',
  requests: 'organising',
  'another-date': 'announcements',
  admission: 'changes',
  changed: 'changes',
  confirmed: 'changes',
  'called-off': 'changes',
  deleted: 'changes',
  hidden: 'changes',
  restored: 'changes',
  reminder: 'reminders',
  question: 'reminders',
  announcement: 'announcements',
};

export function isAboutGroups(notice: Notice): notice is GroupNotice {
  return 'meeting' in notice;
}

export function isAboutClub(notice: Notice): notice is ClubNotice {
  return 'clubNews' in notice;
}

const plain = ({ title, lines }: NoticeWords): NoticeText => ({
  title,
  lines: lines.map(lineText),
});

export function noticeText(notice: Notice, language: Language): NoticeText {
  if (isAboutGroups(notice)) return plain(groupNoticeText(notice, language));
  if (isAboutClub(notice)) return plain(clubNoticeText(notice, language));
  return { title: language.say(notice.title), lines: notice.lines.map(language.say) };
}

/** The page that a notice leads to. */
export function noticePath(notice: Notice): string {
  if (isAboutClub(notice)) return clubNoticePath(notice);
  if (!isAboutGroups(notice)) return notice.path;
  if (notice.news.kind === 'requests') return manageUrl('', notice.meeting.id);
  return takesGroupAway(notice.news) ? '/all-group' : groupUrl('', notice.meeting.id);
}

/** The switch among its reader's preferences that says whether it is mailed too. */
export function noticeTopic(notice: Notice): MailTopic {
  if (isAboutClub(notice)) return notice.clubNews.kind === 'activity' ? 'organising' : 'clubs';
  return isAboutGroups(notice) ? TOPIC_OF[notice.news.kind] : notice.topic;
}
