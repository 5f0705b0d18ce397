import { calendarFile } from '../calendar/calendar-file';
import { groupUrl } from '../domain/calendar-entry';
import type { Group } from '../domain/group';
import type { News, Notice } from '../domain/notice';
import { noticeText } from '../domain/notice-text';
import { letterHtml, letterText, type Letter } from '../mail/letter';
import type { Mail } from '../mail/send-mail';
import type { Services } from '../services';

/** The news that a calendar should follow, and whether it takes the entry away. */
const CANCELS: Partial<Record<News['kind'], boolean>> = {
  booked: false,
  promoted: false,
  changed: false,
  'called-off': true,
  deleted: true,
  removed: true,
  released: true,
};

interface Tokens {
  unsubscribe: string;
  answer: string | null;
}

function action(group: Group | undefined, { answer }: Tokens, siteUrl: string): Letter['action'] {
  if (answer) return { label: 'Answer with one tap', url: `${siteUrl}/still-coming/${answer}` };
  if (group) return { label: 'Open the group', url: groupUrl(siteUrl, group.id) };
  return { label: 'Find another group', url: `${siteUrl}/all-group` };
}

/** The mail for a notice. `group` is the group as it is now, unless it is gone. */
export async function noticeMail(
  notice: Notice,
  group: Group | undefined,
  tokens: Tokens,
  services: Services,
): Promise<Mail> {
  const { siteUrl } = services.settings;
  const letter = {
    ...noticeText(notice),
    action: action(group, tokens, siteUrl),
    footer: [
      { label: 'Choose which mail you get', url: `${siteUrl}/dashboard/profile` },
      { label: 'Unsubscribe', url: `${siteUrl}/unsubscribe/${tokens.unsubscribe}` },
    ],
  };
  const mail: Mail = {
    subject: letter.title,
    text: letterText(letter),
    html: letterHtml(letter),
    headers: {
      'Auto-Submitted': 'auto-generated',
      'List-Unsubscribe': `<${siteUrl}/api/unsubscribe/${tokens.unsubscribe}>`,
      'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
    },
  };

  const cancelled = CANCELS[notice.news.kind];
  if (cancelled === undefined) return mail;
  // As at the notice, with its sequence, so that a mail which comes late undoes no later one.
  const meeting = { ...notice.meeting, description: group?.description ?? '' };
  const status = cancelled ? 'cancelled' : 'confirmed';
  const content = await calendarFile(
    [{ meeting, status, bookingRevision: notice.bookingRevision }],
    services,
  );
  const contentType = 'text/calendar; charset=utf-8; method=PUBLISH';
  return { ...mail, attachments: [{ filename: 'group.ics', contentType, content }] };
}
