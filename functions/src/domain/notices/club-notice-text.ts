import type * as z from 'zod/mini';
import { isMember } from '../clubs/membership';
import type { Language } from '../language/language';
import {
  countDates,
  datedSchema,
  DEEDS,
  type Activity,
  type ClubContent,
  type ClubNews,
} from './club-notice';
import { fact, quote, type NoticeWords } from './notice-line';

function roleEvent({ from, to }: Extract<ClubNews, { kind: 'role' }>) {
  if (to === null) return from === 'applicant' ? 'declined' : 'removed';
  if (to === 'member' || to === 'applicant') return isMember(from) ? 'member' : 'admitted';
  return to;
}

/** Such as "3 booked, 1 cancelled." */
export function activityLine(activity: Activity, { t }: Language): string {
  const deeds = DEEDS.filter((deed) => activity[deed] > 0).map((deed) =>
    t(`clubNotice.deeds.${deed}`, { count: activity[deed] }),
  );
  return t('clubNotice.activity.line', { deeds: deeds.join(', ') });
}

export function clubNoticeText(
  { club: { name: club }, clubNews: news }: ClubContent,
  language: Language,
): NoticeWords {
  const { t, format } = language;
  const facts = ({ groupName, startsAt, timeZone }: z.infer<typeof datedSchema>) => ({
    name: groupName,
    when: format.moment(startsAt, timeZone),
  });

  switch (news.kind) {
    case 'new-dates': {
      const { dates, more } = news;
      const count = countDates(dates) + more;
      const lines = dates.map((date) => {
        const values = { ...facts(date), later: date.laterIds.length };
        const label = t('clubNotice.newDates.label', values);
        return fact(t('clubNotice.newDates.line', values), label, date.groupName);
      });
      return {
        title: t('clubNotice.newDates.title', { club, count }),
        lines: more > 0 ? [...lines, t('clubNotice.newDates.more', { more })] : lines,
      };
    }
    case 'announcement':
      return { title: t('clubNotice.announcement', { club }), lines: [quote(news.text)] };
    case 'role': {
      const event = roleEvent(news);
      return {
        title: t(`clubNotice.${event}.title`, { club }),
        lines: [t(`clubNotice.${event}.line`)],
      };
    }
    case 'deleted':
      return {
        title: t('clubNotice.deleted.title', { club }),
        lines: [t('clubNotice.deleted.line')],
      };
    case 'activity': {
      const line = activityLine(news, language);
      if (!news.group) return { title: t('clubNotice.activity.ofClub', { club }), lines: [line] };
      const group = facts(news.group);
      return {
        title: t('clubNotice.activity.ofGroup', group),
        lines: [line, t('noticeText.when', group)],
      };
    }
  }
}
