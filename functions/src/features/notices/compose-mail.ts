import { createHash } from 'node:crypto';
import { groupUrl } from '../../domain/groups/calendar-entry';
import type { Language } from '../../domain/language/language';
import type { MailFacts } from '../../domain/notices/mail-truth';
import { entryFor } from '../../domain/notices/mailed';
import type { NoticeItem } from '../../domain/notices/notice';
import { noticeText } from '../../domain/notices/notice-text';
import { answerToken, lastingToken } from '../../platform/auth/tokens';
import { mailHtml, mailText, type MailBody } from '../../platform/mail/mail-body';
import type { Mail } from '../../platform/mail/send-mail';
import type { Services } from '../../platform/services';
import { invitationFile } from '../calendar/calendar-file';

/** One meeting that a mail is about, as it is at the time of sending. */
export interface MailItem extends MailFacts {
  item: NoticeItem;
}

interface Envelope {
  from: string;
  to: string;
}

async function action(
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
async function calendarParts(
  subjects: MailItem[],
  envelope: Envelope,
  language: Language,
  services: Services,
): Promise<Mail> {
  const files = subjects.flatMap(({ item, mailed, group }) => {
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

/** The mail for a notice. */
export async function composeMail(
  noticeId: string,
  subjects: [MailItem, ...MailItem[]],
  envelope: Envelope,
  language: Language,
  services: Services,
): Promise<Mail> {
  const { siteUrl } = services.settings;
  const [first, ...others] = subjects;
  const unsubscribe = await lastingToken(services.db, first.uid, 'unsubscribe');
  const words = noticeText({ ...first.item, others: others.map(({ item }) => item) }, language);
  const letter = {
    ...words,
    action: await action(first, language, services),
    footer: [
      { label: language.t('mail.preferences'), url: `${siteUrl}/dashboard/profile` },
      { label: language.t('mail.unsubscribe'), url: `${siteUrl}/unsubscribe/${unsubscribe}` },
    ],
  };
  // The same for a repeat after a lost confirmation, so that a mailbox can drop the second copy.
  const identity = createHash('sha256').update(JSON.stringify([first.uid, noticeId, words]));
  return {
    messageId: `<${identity.digest('hex').slice(0, 32)}@${new URL(siteUrl).hostname}>`,
    subject: letter.title,
    text: mailText(letter),
    html: mailHtml(letter, language.locale),
    headers: {
      'Auto-Submitted': 'auto-generated',
      // Prepared, so that it is not folded: that breaks some signers' DKIM, which one-click needs.
      'List-Unsubscribe': { prepared: true, value: `<${siteUrl}/api/unsubscribe/${unsubscribe}>` },
      'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
    },
    ...(await calendarParts(subjects, envelope, language, services)),
  };
}
