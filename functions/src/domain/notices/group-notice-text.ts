import { holdsPlace, isWaiting } from '../bookings/booking';
import type { Language } from '../language/language';
import type { Translate } from '../language/messages';
import { sameMoment } from '../time/instant';
import type { GroupNotice, News, NoticeGroup, NoticeItem, NoticeStanding } from './group-notice';

type Line = string | false;

/** A group's time, place and length as its notices state them. */
function factsOf(group: NoticeGroup, { t, format }: Language) {
  return {
    when: format.moment(group.startsAt, group.timeZone),
    location: group.meetingType === 'online' ? t('noticeText.online') : group.location,
    length: format.duration(group.durationMinutes),
  };
}

function standingText(status: NoticeStanding['status'], places: number, t: Translate): string {
  return t(`noticeText.standing.${status}`, { places, guests: places - 1 });
}

function changeLines(
  { before, newLink, newNote }: Extract<News, { kind: 'changed' }>,
  { meeting, standing }: NoticeItem,
  language: Language,
): Line[] {
  const { t } = language;
  const [was, is] = [factsOf(before, language), factsOf(meeting, language)];
  const admitted = !isWaiting(standing);
  return [
    sameMoment(before.startsAt, meeting.startsAt)
      ? t('noticeText.when', is)
      : t('noticeText.changed.time', { now: is.when, before: was.when }),
    was.location !== is.location &&
      t('noticeText.changed.place', { now: is.location, before: was.location }),
    was.length !== is.length &&
      t('noticeText.changed.length', { now: is.length, before: was.length }),
    admitted && newLink && t('noticeText.changed.link'),
    admitted && newNote && t('noticeText.changed.note'),
    standing !== null && standingText(standing.status, standing.places, t),
    standing?.answerLapsed === true && t('noticeText.changed.answerLapsed'),
  ];
}

function itemLines(item: NoticeItem, language: Language): Line[] {
  const { news, meeting, standing } = item;
  const { t, format } = language;
  const facts = factsOf(meeting, language);
  const time = t(meeting.calledOff ? 'noticeText.isCalledOff' : 'noticeText.when', facts);
  const place = t('noticeText.where', facts);
  const stands = standing !== null && standingText(standing.status, standing.places, t);
  switch (news.kind) {
    case 'booked':
      return [standingText('booked', news.places, t), time, place];
    case 'waitlisted':
    case 'promoted': {
      const status = news.kind === 'promoted' ? 'booked' : 'waitlisted';
      const values = { standing: standingText(status, news.places, t) };
      return [t(`noticeText.${news.kind}`, values), time, place];
    }
    case 'cancelled':
      return [t(news.waited ? 'noticeText.leftWaitlist' : 'noticeText.cancelled'), time];
    case 'too-large':
      return [
        t('noticeText.tooLarge', { max: news.maxMembers, party: standing?.places ?? 0 }),
        t('noticeText.bringFewer', { guests: news.maxMembers - 1 }),
        time,
      ];
    case 'changed':
      return changeLines(news, item, language);
    case 'deleted':
      return [t('noticeText.deleted'), t('noticeText.wasPlanned', facts)];
    case 'called-off':
      return [t('noticeText.reason', news), t('noticeText.wasPlanned', facts)];
    case 'confirmed':
      return [t('noticeText.confirmed'), stands, time, place];
    case 'reminder':
      return [stands, time, place];
    case 'announcement':
      return [news.text, time, stands];
    case 'question':
      return [
        standing?.answerLapsed === true && t('noticeText.askedAgain'),
        t('noticeText.answerBy', { when: format.moment(news.answerBy, meeting.timeZone) }),
        time,
        place,
      ];
    case 'released':
      return [t('noticeText.released'), time];
    case 'removed':
      return [t('noticeText.removed', facts)];
  }
}

/** One of the reader's further meetings, in a line. */
function otherLine({ news, meeting, standing }: NoticeItem, language: Language): string {
  const { t } = language;
  const { when, location, length } = factsOf(meeting, language);
  const changed = news.kind === 'changed' ? news : undefined;
  const admitted = holdsPlace(standing);
  const parts = [
    when,
    changed && location,
    changed &&
      changed.before.durationMinutes !== meeting.durationMinutes &&
      t('noticeText.others.length', { length }),
    admitted && changed?.newLink && t('noticeText.others.link'),
    admitted && changed?.newNote && t('noticeText.others.note'),
  ];
  const facts = parts.filter(Boolean).join(', ');
  return `• ${standing ? t(`noticeText.others.${standing.status}`, { facts }) : facts}`;
}

export function groupNoticeText(
  { others, ...first }: NoticeItem & Pick<GroupNotice, 'others'>,
  language: Language,
): { title: string; lines: string[] } {
  const { t } = language;
  const { news, meeting } = first;
  const lines = itemLines(first, language).filter((line) => line !== false);
  if (others.length > 0) {
    const lead = t(`noticeText.others.${news.kind === 'changed' ? 'changed' : 'same'}`);
    lines.push([lead, ...others.map((item) => otherLine(item, language))].join('\n'));
  } else if ('andLater' in news && news.andLater) {
    lines.push(t(`noticeText.andLater.${news.kind}`));
  }
  const kind = news.kind === 'cancelled' && news.waited ? 'left-waitlist' : news.kind;
  return { title: t(`noticeText.title.${kind}`, { name: meeting.groupName }), lines };
}
