import { plainDescription } from '../../domain/descriptions/description';
import { hasStarted } from '../../domain/groups/group';
import { groupUrl, manageUrl } from '../../domain/groups/group-urls';
import type { Language } from '../../domain/language/language';
import type { NoticeItem } from '../../domain/notices/group-notice';
import type { MailFacts } from '../../domain/notices/mail-truth';
import { entryFor } from '../../domain/notices/mailed';
import { answerToken, cancelTokens } from '../../platform/auth/tokens';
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
  if (item.news.kind === 'requests')
    return { label: t('mail.openRequests'), url: manageUrl(siteUrl, group.id) };
  if (item.news.kind !== 'question')
    return { label: t('mail.openGroup'), url: groupUrl(siteUrl, group.id) };
  const token = await answerToken(db, uid, group);
  return { label: t('mail.answer'), url: `${siteUrl}/still-coming/${token}` };
}

/** A link for each meeting still to come in which the reader holds or awaits a place. */
export async function cancelLinks(
  items: MailItem[],
  { uid, language: { t, format } }: Recipient,
  { db, settings, now }: Services,
): Promise<MailBody['otherActions']> {
  const open = items.flatMap(({ item: { meeting, standing } }) =>
    standing && !hasStarted(meeting, now()) ? { meeting, status: standing.status } : [],
  );
  if (open.length === 0) return [];
  const tokenFor = await cancelTokens(db, uid);
  return open.map(({ meeting: { id, startsAt, timeZone }, status }) => ({
    label:
      items.length === 1
        ? t(`mail.cancel.${status}`)
        : t(`mail.cancelDate.${status}`, { date: format.date(startsAt, timeZone) }),
    url: `${settings.siteUrl}/cancel/${tokenFor(id)}`,
  }));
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
    const meeting = { ...entry.meeting, description: plainDescription(group ?? {}) };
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
