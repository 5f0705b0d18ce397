import { cannotFit, holdsPlace, isRequest, isWaiting } from '../bookings/booking';
import { calledOffReason } from '../groups/shortfall';
import type { Language } from '../language/language';
import type { Translate } from '../language/messages';
import { sameMoment } from '../time/instant';
import type { GroupNotice, News, NoticeGroup, NoticeItem, NoticeStanding } from './group-notice';
import { fact, quote, type NoticeLine, type NoticeWords } from './notice-line';

type Line = NoticeLine | false;

/** A group's time, place and length as its notices state them. */
function factsOf(group: NoticeGroup, { t, format }: Language) {
  return {
    when: format.moment(group.startsAt, group.timeZone),
    location: group.meetingType === 'online' ? t('noticeText.online') : group.location,
    length: format.duration(group.durationMinutes),
  };
}

function whenFact({ when }: { when: string }, t: Translate): Line {
  return fact(t('noticeText.when', { when }), t('mail.labels.when'), when);
}

function standingText(status: NoticeStanding['status'], places: number, t: Translate): string {
  return t(`noticeText.standing.${status}`, { places, guests: places - 1 });
}

/** Where the reader stands, and for a request how it will be answered. */
function standingLine({ standing, meeting }: NoticeItem, { t, format }: Language): Line {
  if (!standing) return false;
  const stands = standingText(standing.status, standing.places, t);
  if (!isRequest(standing)) return stands;
  if (!meeting.drawAt) return t('noticeText.awaitsOrganiser', { standing: stands });
  const when = format.moment(meeting.drawAt, meeting.timeZone);
  return t('noticeText.awaitsDraw', { standing: stands, when });
}

function drawLines(news: Extract<News, { kind: 'drawn' }>, t: Translate): Line[] {
  const { result, counts, missed, left } = news;
  return [
    t(counts ? 'noticeText.drawn.why' : 'noticeText.drawn.byLot', {
      rank: news.rank,
      entrants: news.entrants,
      missed,
    }),
    result !== 'booked' && left > 0 && t('noticeText.drawn.tooFewLeft', { left }),
    result !== 'booked' && counts && t(`noticeText.drawn.nextTime.${result}`),
  ];
}

function changeLines(
  { before, newLink, newNote }: Extract<News, { kind: 'changed' }>,
  item: NoticeItem,
  language: Language,
): Line[] {
  const { meeting, standing } = item;
  const { t } = language;
  const [was, is] = [factsOf(before, language), factsOf(meeting, language)];
  const admitted = standing === null || holdsPlace(standing);
  const change = (what: 'time' | 'place' | 'length', now: string, before: string) =>
    fact(
      t(`noticeText.changed.${what}`, { now, before }),
      t(`mail.labels.changed.${what}`),
      now,
      t('mail.labels.was', { before }),
    );
  return [
    sameMoment(before.startsAt, meeting.startsAt)
      ? whenFact(is, t)
      : change('time', is.when, was.when),
    was.location !== is.location && change('place', is.location, was.location),
    was.length !== is.length && change('length', is.length, was.length),
    admitted && newLink && t('noticeText.changed.link'),
    admitted && newNote && t('noticeText.changed.note'),
    standingLine(item, language),
    standing?.answerLapsed === true && t('noticeText.changed.answerLapsed'),
  ];
}

function itemLines(item: NoticeItem, language: Language): Line[] {
  const { news, meeting, standing } = item;
  const { t, format } = language;
  const facts = factsOf(meeting, language);
  const time = meeting.calledOff ? t('noticeText.isCalledOff', facts) : whenFact(facts, t);
  const place = fact(t('noticeText.where', facts), t('mail.labels.where'), facts.location);
  const stands = standingLine(item, language);
  const price =
    meeting.price !== '' &&
    fact(t('noticeText.price', meeting), t('mail.labels.price'), meeting.price);
  const word =
    'message' in news &&
    news.message !== '' &&
    quote(t('noticeText.word', news), t('mail.labels.word'), news.message);
  const waits = (places: number) =>
    t('noticeText.waitlisted', { standing: standingText('waitlisted', places, t) });
  const outcome = isWaiting(standing) ? waits(standing.places) : stands;
  switch (news.kind) {
    case 'booked':
      return [standingText('booked', news.places, t), time, place, price];
    case 'waitlisted':
      return [waits(news.places), time, place, price];
    case 'promoted': {
      const values = { standing: standingText('booked', news.places, t) };
      return [t('noticeText.promoted', values), time, place, price];
    }
    case 'requested':
      return [stands, time, place, price];
    case 'admitted':
      return [
        word,
        isWaiting(standing) && t('noticeText.admittedToLine'),
        outcome,
        time,
        place,
        price,
      ];
    case 'drawn':
      if (news.result === 'turned-away')
        return [t('noticeText.turnedAway'), ...drawLines(news, t), time];
      if (standing && cannotFit(standing, news)) {
        const bringFewer = t('noticeText.bringFewer', { guests: news.maxMembers - 1 });
        return [stands, ...drawLines(news, t), bringFewer, time];
      }
      return [outcome, ...drawLines(news, t), time, place, price];
    case 'declined':
      return [t('noticeText.declined', facts), word];
    case 'lapsed':
      return [t('noticeText.lapsed'), time];
    case 'turned-away':
      return [t('noticeText.turnedAway'), time];
    case 'admission':
      return [stands, time];
    case 'requests':
      return [
        t('noticeText.requests', { count: news.count }),
        news.decideAt !== null &&
          t('noticeText.requestsAndMinimum', {
            when: format.moment(news.decideAt, meeting.timeZone),
          }),
        time,
      ];
    case 'another-date': {
      const { groupName: name } = news.missed;
      const { when } = factsOf(news.missed, language);
      return [t('noticeText.anotherDate', { name, when }), time, place, price];
    }
    case 'cancelled':
      if (news.asked) return [t('noticeText.withdrew'), time];
      return [t(news.waited ? 'noticeText.leftWaitlist' : 'noticeText.cancelled'), time];
    case 'too-large':
      return [
        t('noticeText.tooLarge', { max: news.maxMembers, party: standing?.places ?? 0 }),
        t(isRequest(standing) ? 'noticeText.askForFewer' : 'noticeText.bringFewer', {
          guests: news.maxMembers - 1,
        }),
        time,
      ];
    case 'changed':
      return changeLines(news, item, language);
    case 'deleted':
      return [t('noticeText.deleted'), t('noticeText.wasPlanned', facts)];
    case 'hidden':
      return [t('noticeText.hidden'), t('noticeText.wasPlanned', facts)];
    case 'restored':
      return [t('noticeText.restored'), outcome, time, place, price];
    case 'called-off': {
      const reason = calledOffReason({ ...news, calledOffReason: news.reason }, t);
      return [
        reason !== '' && quote(t('noticeText.reason', { reason }), t('mail.labels.reason'), reason),
        t('noticeText.wasPlanned', facts),
      ];
    }
    case 'confirmed':
      return [
        t(meeting.drawAt ? 'noticeText.confirmedByRequests' : 'noticeText.confirmed'),
        stands,
        time,
        place,
      ];
    case 'reminder':
      return [stands, time, place, price];
    case 'announcement':
      return [quote(news.text), time, stands];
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
  const { t, format } = language;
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
    isRequest(standing) &&
      meeting.drawAt &&
      t('noticeText.others.draw', { when: format.moment(meeting.drawAt, meeting.timeZone) }),
  ];
  const facts = parts.filter(Boolean).join(', ');
  return `• ${standing ? t(`noticeText.others.${standing.status}`, { facts }) : facts}`;
}

function titleOf({ news, standing }: NoticeItem) {
  if (news.kind === 'cancelled' && news.waited) return news.asked ? 'withdrew' : 'left-waitlist';
  if (news.kind === 'admitted' && isWaiting(standing)) return 'admitted-to-line';
  if (news.kind === 'admitted' && isRequest(standing)) return 'back-in-draw';
  if (news.kind === 'drawn') return news.result === 'booked' ? 'won' : 'lost';
  return news.kind;
}

export function groupNoticeText(
  { others, ...first }: NoticeItem & Pick<GroupNotice, 'others'>,
  language: Language,
): NoticeWords {
  const { t } = language;
  const { news, meeting } = first;
  const lines = itemLines(first, language).filter((line) => line !== false);
  if (others.length > 0) {
    const lead = t(`noticeText.others.${news.kind === 'changed' ? 'changed' : 'same'}`);
    lines.push([lead, ...others.map((item) => otherLine(item, language))].join('\n'));
  } else if ('andLater' in news && news.andLater) {
    lines.push(t(`noticeText.andLater.${news.kind}`));
  }
  return { title: t(`noticeText.title.${titleOf(first)}`, { name: meeting.groupName }), lines };
}
