import * as z from 'zod/mini';
import { withoutBidiControls } from '../../domain/input/visible-text';
import { chooseLanguage } from '../../domain/language/choose-language';
import type { ContactMessage } from '../../domain/people/contact-input';
import { SITE } from '../../domain/site';
import { DOCUMENTS } from '../../domain/storage/documents';
import type { JobStep } from '../../platform/jobs/job';
import { mailText, type MailBody } from '../../platform/mail/mail-body';
import { renderMail } from '../../platform/mail/render-mail';
import { sendMail, type Mail } from '../../platform/mail/send-mail';
import { sendByEmailJs } from './email-js';
import { reportMail } from './report-mail';
import { storedMessageSchema } from './stored-message';

export const contactTask = z.object({ kind: z.literal('contact'), path: z.string() });

export type ContactTask = z.infer<typeof contactTask>;

/** The site's first language, as the operator's address belongs to no account. */
const { t, locale } = chooseLanguage();

const answerable = ({ name, email, message }: ContactMessage): Mail => ({
  replyTo: { name, address: email },
  subject: t('mail.contactSubject', { site: SITE.name, name }),
  text: `${message}\n\n${name} ${email}\n`,
});

const asMail = (report: MailBody, siteUrl: string): Mail => ({
  ...renderMail(report, locale, siteUrl),
  subject: t('mail.report.subject', { site: SITE.name, title: report.title }),
});

/** Passes a stored message or report on to the operator. */
export const sendContactMessage: JobStep<ContactTask> = async (task, writes, services) => {
  const { emailJs, smtp, operatorEmail, siteUrl } = services.settings;
  const stored = await services.db.doc(task.path).get();
  if (!stored.exists) return null;
  const sent = storedMessageSchema.parse(stored.data());
  const report = task.path === DOCUMENTS.report(stored.id) ? reportMail(sent, siteUrl, t) : null;
  const contact = {
    name: withoutBidiControls(sent.name),
    email: sent.email,
    message: report ? mailText(report) : sent.message,
  };

  if (emailJs) {
    await sendByEmailJs(emailJs, contact);
  } else if (smtp && operatorEmail) {
    await sendMail(
      smtp,
      siteUrl,
      operatorEmail,
      report ? asMail(report, siteUrl) : answerable(contact),
    );
  } else {
    throw new Error('Neither EmailJS nor SMTP_HOST with OPERATOR_EMAIL is set.');
  }
  writes.update(stored.ref, { sentAt: services.now() });
  return null;
};
