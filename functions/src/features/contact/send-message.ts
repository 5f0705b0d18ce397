import * as z from 'zod/mini';
import { withoutBidiControls } from '../../domain/input/visible-text';
import { ENGLISH } from '../../domain/language/choose-language';
import { SITE } from '../../domain/site';
import type { JobStep } from '../../platform/jobs/job';
import { sendMail } from '../../platform/mail/send-mail';
import { sendByEmailJs } from './email-js';
import { fullText, storedMessageSchema } from './stored-message';

export const contactTask = z.object({ kind: z.literal('contact'), path: z.string() });

export type ContactTask = z.infer<typeof contactTask>;

/** Passes a stored message or report on to the operator. */
export const sendContactMessage: JobStep<ContactTask> = async (task, writes, services) => {
  const { emailJs, smtp, operatorEmail, siteUrl } = services.settings;
  const stored = await services.db.doc(task.path).get();
  if (!stored.exists) return null;
  const sent = storedMessageSchema.parse(stored.data());
  const contact = {
    name: withoutBidiControls(sent.name),
    email: sent.email,
    message: fullText(sent),
  };

  if (emailJs) {
    await sendByEmailJs(emailJs, contact);
  } else if (smtp && operatorEmail) {
    await sendMail(smtp, siteUrl, operatorEmail, {
      ...(contact.email && { replyTo: { name: contact.name, address: contact.email } }),
      subject: ENGLISH.t('mail.contactSubject', { site: SITE.name, name: contact.name }),
      text: `${contact.message}\n\n${contact.name} ${contact.email}\n`,
    });
  } else {
    throw new Error('Neither EmailJS nor SMTP_HOST with OPERATOR_EMAIL is set.');
  }
  writes.update(stored.ref, { sentAt: services.now() });
  return null;
};
