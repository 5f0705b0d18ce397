import { formatDuration, formatMoment } from '../time/format-english';
import { sameMoment } from '../time/instant';
import type { NoticeGroup, News, Notice, NoticeItem, Standing } from './notice';

/** The words of a notice, under the bell and in a mail alike. */
export interface NoticeText {
  title: string;
  lines: string[];
}

const when = ({ startsAt, timeZone }: NoticeGroup) => formatMoment(startsAt, timeZone);

const where = (meeting: NoticeGroup) =>
  meeting.meetingType === 'online' ? 'Online' : meeting.location;

const length = (meeting: NoticeGroup) => formatDuration(meeting.durationMinutes);

const counted = (count: number, one: string) => `${count} ${one}${count === 1 ? '' : 's'}`;

const guests = (places: number) => (places === 2 ? 'a guest' : `${places - 1} guests`);

function booked(places: number): string {
  return places === 1
    ? 'You have a place.'
    : `You have ${places} places: you and ${guests(places)}.`;
}

function waiting(places: number): string {
  const party = places === 1 ? '' : ` with ${guests(places)}`;
  return `You are on the waitlist${party}, and do not have a place yet.`;
}

function stands(standing: Standing | null): string[] {
  if (!standing) return [];
  return [standing.status === 'booked' ? booked(standing.places) : waiting(standing.places)];
}

function changes(
  { before, newLink, newNote }: Extract<News, { kind: 'changed' }>,
  now: NoticeGroup,
  standing: Standing | null,
): string[] {
  const change = (label: string, describe: (meeting: NoticeGroup) => string) =>
    `New ${label}: ${describe(now)}. It was: ${describe(before)}.`;
  const admitted = standing?.status !== 'waitlisted';
  return [
    sameMoment(before.startsAt, now.startsAt) ? `When: ${when(now)}` : change('time', when),
    where(before) !== where(now) && change('place', where),
    length(before) !== length(now) && change('length', length),
    admitted && newLink && 'The meeting link has changed. The new one is on the group page.',
    admitted && newNote && 'What to do when you arrive has changed. It is on the group page.',
    ...stands(standing),
    standing?.answerLapsed === true &&
      'Your answer to "Still coming?" was for the old time, so it must be given again when you are asked.',
  ].filter((line) => line !== false);
}

function tooLarge(maxMembers: number, standing: Standing | null): string[] {
  const party = standing ? `your party of ${standing.places}` : 'your party';
  const fewer = maxMembers === 1 ? 'no guests' : `at most ${counted(maxMembers - 1, 'guest')}`;
  return [
    `The group now has ${counted(maxMembers, 'place')} in all, so ${party} cannot fit.`,
    `You are still on the waitlist. To keep your turn, open the group and bring ${fewer}.`,
  ];
}

function itemText({ news, meeting, standing }: NoticeItem): NoticeText {
  const name = meeting.groupName;
  const wasPlanned = `It was planned for ${when(meeting)}.`;
  const time = meeting.calledOff ? `It is called off. ${wasPlanned}` : `When: ${when(meeting)}`;
  const facts = [time, `Where: ${where(meeting)}`];
  switch (news.kind) {
    case 'booked':
      return { title: `You are booked: ${name}`, lines: [booked(news.places), ...facts] };
    case 'waitlisted':
      return {
        title: `You are on the waitlist: ${name}`,
        lines: [`${waiting(news.places)} You will be told if one comes free for you.`, ...facts],
      };
    case 'promoted':
      return {
        title: `A place came free, and it is yours: ${name}`,
        lines: [`${booked(news.places)} If you cannot come, please cancel.`, ...facts],
      };
    case 'cancelled':
      return news.waited
        ? { title: `You left the waitlist: ${name}`, lines: ['You are no longer waiting.', time] }
        : { title: `You cancelled: ${name}`, lines: ['You no longer have a place.', time] };
    case 'too-large':
      return {
        title: `Your party no longer fits: ${name}`,
        lines: [...tooLarge(news.maxMembers, standing), time],
      };
    case 'changed':
      return { title: `Changed: ${name}`, lines: changes(news, meeting, standing) };
    case 'deleted':
      return {
        title: `Deleted: ${name}`,
        lines: ['This meeting will not take place.', wasPlanned],
      };
    case 'called-off':
      return { title: `Called off: ${name}`, lines: [`Reason: ${news.reason}`, wasPlanned] };
    case 'confirmed':
      return {
        title: `Going ahead: ${name}`,
        lines: ['Enough people have booked.', ...stands(standing), ...facts],
      };
    case 'reminder':
      return { title: `Coming up: ${name}`, lines: [...stands(standing), ...facts] };
    case 'announcement':
      return {
        title: `From the organiser of ${name}`,
        lines: [news.text, time, ...stands(standing)],
      };
    case 'question':
      return {
        title: `Still coming? ${name}`,
        lines: [
          ...(standing?.answerLapsed
            ? ['The start has moved since you answered, so your answer must be given again.']
            : []),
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
          time,
        ],
      };
    case 'removed':
      return {
        title: `You were removed from ${name}`,
        lines: [`The organiser has taken you off the list for ${when(meeting)}.`],
      };
  }
}

/** One of the reader's further meetings, in a line. */
function otherLine({ news, meeting, standing }: NoticeItem): string {
  const changed = news.kind === 'changed' ? news : undefined;
  const admitted = standing?.status === 'booked';
  const facts = [
    when(meeting),
    changed && where(meeting),
    changed && length(changed.before) !== length(meeting) && `for ${length(meeting)}`,
    admitted && changed?.newLink && 'with a new meeting link',
    admitted && changed?.newNote && 'with a new arrival note',
  ];
  const waits = standing?.status === 'waitlisted' ? ' (you are on the waitlist)' : '';
  const holds = admitted ? ' (you are booked)' : '';
  return `• ${facts.filter(Boolean).join(', ')}${waits}${holds}`;
}

export function noticeText({ others, ...first }: NoticeItem & Pick<Notice, 'others'>): NoticeText {
  const { title, lines } = itemText(first);
  const { news } = first;
  if (others.length > 0) {
    const lead = news.kind === 'changed' ? 'Also changed, and now:' : 'The same goes for:';
    lines.push([lead, ...others.map(otherLine)].join('\n'));
  } else if ('andLater' in news && news.andLater) {
    lines.push(`The later meetings of the series are ${news.kind.replace('-', ' ')} too.`);
  }
  return { title, lines };
}
