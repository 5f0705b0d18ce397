import { contactInput } from '../domain/contact-input';
import { DOCUMENTS } from '../domain/documents';
import { SITE } from '../domain/site';
import type { JobStep } from '../jobs/job';
import { sendMail } from '../mail/send-mail';
import { sendByEmailJs } from './email-js';

/** Passes a stored contact message on to the operator. */
export const sendContactMessage: JobStep<'contact'> = async (task, writes, services) => {
  const { emailJs, smtp, operatorEmail } = services.settings;
  const stored = await services.db.doc(DOCUMENTS.contactMessage(task.messageId)).get();
  if (!stored.exists) return null;
  const contact = contactInput.parse(stored.data());

  if (emailJs) {
    await sendByEmailJs(emailJs, contact);
  } else if (smtp && operatorEmail) {
    await sendMail(smtp, operatorEmail, {
      replyTo: { name: contact.name, address: contact.email },
      subject: `${SITE.name}: a message from ${contact.name}`,
      text: `${contact.name} <${contact.email}> wrote:\n\n${contact.message}\n`,
    });
  } else {
    throw new Error('Neither EmailJS nor SMTP_HOST with OPERATOR_EMAIL is set.');
  }
  writes.update(stored.ref, { sentAt: services.now() });
  return null;
};
