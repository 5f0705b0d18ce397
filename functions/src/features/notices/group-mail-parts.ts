import { groupUrl } from '../../domain/groups/calendar-entry';
import type { Language } from '../../domain/language/language';
import type { NoticeItem } from '../../domain/notices/group-notice';
import type { MailFacts } from '../../domain/notices/mail-truth';
import { entryFor } from '../../domain/notices/mailed';
import { answerToken } from '../../platform/auth/tokens';
import { invitationFile } from '../../platform/calendar/calendar-file';
import type { MailBody } from '../../platform/mail/mail-body';
import type { Mail } from '../../platform/mail/send-mail';
import type { Services } from '../../platform/services';
import type { Recipient } from './send-notice-mail';

/** One meeting that a mail is about, as it is at the time of sending. */
export interface MailItem extends MailFacts {
  item: NoticeItem;
}

export async function groupMailAction(
  { uid, group, item }: MailItem,
  { t }: Language,
  { db, settings }: Services,
): Promise<MailBody['action']> {
  const { siteUrl } = settings;
  if (!group) return { label: t('mail.findGroup'), url: `${siteUrl}/all-group` };
  if (item.news.kind !== 'question')
    return { label: t('mail.openGroup'), url: groupUrl(siteUrl, group.id) };
  const token = await answerToken(db, uid, group);
  return { label: t('mail.answer'), url: `${siteUrl}/still-coming/${token}` };
}

/** An invitation is about one event (RFC 5546), so each further meeting is a part of its own. */
export async function calendarParts(
  items: MailItem[],
  { envelope, language }: Recipient,
  services: Services,
): Promise<Mail> {
  const files = items.flatMap(({ item, mailed, group }) => {
    const entry = entryFor(item, mailed);
    if (!entry) return [];
    const meeting = { ...entry.meeting, description: group?.description ?? '' };
    return invitationFile({ ...entry, meeting }, envelope, language, services);
  });
  const [first, ...others] = await Promise.all(files);
  if (!first) return {};
  return {
    icalEvent: { ...first, filename: 'group.ics' },
    attachments: others.map(({ method, content }, index) => ({
      filename: `group-${index + 2}.ics`,
      contentType: `text/calendar; charset=utf-8; method=${method}`,
      content,
    })),
  };
}
