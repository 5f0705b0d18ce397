import { createHash } from 'node:crypto';
import { chooseLanguage } from '../../domain/language/choose-language';
import type { Language } from '../../domain/language/language';
import { lineText } from '../../domain/notices/notice-line';
import type { MailTopic } from '../../domain/notices/preferences';
import { lastingToken } from '../../platform/auth/tokens';
import { siteLinks, type MailBody } from '../../platform/mail/mail-body';
import { renderMail } from '../../platform/mail/render-mail';
import { sendMail, unsubscribeHeaders, type Mail } from '../../platform/mail/send-mail';
import type { Services } from '../../platform/services';
import type { SmtpSettings } from '../../platform/settings';
import { mailAddresses } from './mail-addresses';

/** One whom a notice can be mailed to. */
export interface Recipient {
  uid: string;
  language: Language;
  envelope: { from: string; to: string };
  smtp: SmtpSettings;
}

/** Null unless they can be mailed about this topic. */
export async function findRecipient(
  services: Services,
  uid: string,
  topic: MailTopic,
): Promise<Recipient | null> {
  const { smtp } = services.settings;
  const to = (await mailAddresses(services, [uid], topic)).get(uid);
  if (!smtp || !to) return null;
  const language = chooseLanguage([to.locale]);
  return { uid, language, envelope: { from: smtp.from, to: to.email }, smtp };
}

/** Sends the mail of any notice, with the ways to get fewer. `parts` are its attachments. */
export async function sendNoticeMail(
  { db, settings: { siteUrl } }: Services,
  { uid, language: { t, locale }, envelope, smtp }: Recipient,
  noticeId: string,
  {
    action,
    picture,
    footer: ownFooter = [],
    ...text
  }: Omit<MailBody, 'footer'> & Partial<MailBody>,
  parts: Mail = {},
): Promise<void> {
  const unsubscribe = await lastingToken(db, uid, 'unsubscribe');
  const footer = [
    ...ownFooter,
    { label: t('mail.preferences'), url: `${siteUrl}/dashboard/profile` },
    { label: t('mail.unsubscribe'), url: `${siteUrl}/unsubscribe/${unsubscribe}` },
    ...siteLinks(siteUrl, t),
  ];
  const body = { ...text, picture, action, footer };
  // The same for a repeat after a lost confirmation, so that a mailbox can drop the second copy.
  const said = { ...text, lines: text.lines.map(lineText) };
  const identity = createHash('sha256').update(JSON.stringify([uid, noticeId, said]));
  await sendMail(smtp, siteUrl, envelope.to, {
    messageId: `<${identity.digest('hex').slice(0, 32)}@${new URL(siteUrl).hostname}>`,
    ...renderMail(body, locale, siteUrl),
    headers: unsubscribeHeaders(`${siteUrl}/api/unsubscribe/${unsubscribe}`),
    ...parts,
  });
}
