import { formatDuration, formatMoment } from './format-time';
import { sameMoment } from './instant';
import type { Meeting, News, Notice } from './notice';

/** The words of a notice, under the bell and in a mail alike. */
export interface NoticeText {
  title: string;
  lines: string[];
}

const when = ({ startsAt, timeZone }: Meeting) => formatMoment(startsAt, timeZone);

const where = (meeting: Meeting) =>
  meeting.meetingType === 'online' ? 'Online' : meeting.location;

const length = (meeting: Meeting) => formatDuration(meeting.durationMinutes);

function party(places: number): string {
  if (places === 1) return 'You have a place.';
  return `You have ${places} places: you and ${places === 2 ? 'a guest' : `${places - 1} guests`}.`;
}

function changes(
  { before, newLink, newNote }: Extract<News, { kind: 'changed' }>,
  now: Meeting,
): string[] {
  const change = (label: string, describe: (meeting: Meeting) => string) =>
    `New ${label}: ${describe(now)}. It was: ${describe(before)}.`;
  return [
    sameMoment(before.startsAt, now.startsAt) ? `When: ${when(now)}` : change('time', when),
    where(before) !== where(now) && change('place', where),
    length(before) !== length(now) && change('length', length),
    newLink && 'The meeting link has changed. The new one is on the group page.',
    newNote && 'What to do when you arrive has changed. It is on the group page.',
  ].filter((line) => line !== false);
}

function ownText(news: News, meeting: Meeting): NoticeText {
  const name = meeting.groupName;
  const facts = [`When: ${when(meeting)}`, `Where: ${where(meeting)}`];
  const wasPlanned = `It was planned for ${when(meeting)}.`;
  switch (news.kind) {
    case 'booked':
      return { title: `You are booked: ${name}`, lines: [party(news.places), ...facts] };
    case 'promoted':
      return {
        title: `A place came free, and it is yours: ${name}`,
        lines: [`${party(news.places)} If you cannot come, please cancel.`, ...facts],
      };
    case 'changed':
      return { title: `Changed: ${name}`, lines: changes(news, meeting) };
    case 'deleted':
      return { title: `Deleted: ${name}`, lines: ['This group will not take place.', wasPlanned] };
    case 'called-off':
      return { title: `Called off: ${name}`, lines: [`Reason: ${news.reason}`, wasPlanned] };
    case 'confirmed':
      return { title: `Going ahead: ${name}`, lines: ['Enough people have booked.', ...facts] };
    case 'reminder':
      return { title: `Coming up: ${name}`, lines: facts };
    case 'announcement':
      return {
        title: `From the organiser of ${name}`,
        lines: [news.text, `When: ${when(meeting)}`],
      };
    case 'question':
      return {
        title: `Still coming? ${name}`,
        lines: [
          `Please answer by ${formatMoment(news.answerBy, meeting.timeZone)}. ` +
            'After that, your place may go to someone who is waiting.',
          ...facts,
        ],
      };
    case 'released':
      return {
        title: `Your place went to someone waiting: ${name}`,
        lines: [
          'There was no answer to "Still coming?" in time. ' +
            'If you would still like to come, join the waitlist on the group page.',
          `When: ${when(meeting)}`,
        ],
      };
    case 'removed':
      return {
        title: `You were removed from ${name}`,
        lines: [`The organiser has taken you off the list for ${when(meeting)}.`],
      };
  }
}

export function noticeText({ news, meeting }: Pick<Notice, 'news' | 'meeting'>): NoticeText {
  const { title, lines } = ownText(news, meeting);
  const later = 'andLater' in news && news.andLater;
  return { title, lines: later ? [...lines, 'This goes for the later meetings too.'] : lines };
}
