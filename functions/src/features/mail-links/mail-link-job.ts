import { logger } from 'firebase-functions/logger';
import * as z from 'zod/mini';
import { isUpcoming } from '../../domain/groups/group';
import { chooseLanguage } from '../../domain/language/choose-language';
import { LIMITS } from '../../domain/limits';
import { isOpen } from '../../domain/mail-links/mail-link';
import { mailLinkText } from '../../domain/mail-links/mail-link-text';
import { siteMailPicture } from '../../domain/notices/mail-picture';
import { DOCUMENTS } from '../../domain/storage/documents';
import { findClub } from '../../platform/firestore/read-clubs';
import type { JobStep } from '../../platform/jobs/job';
import { siteLinks } from '../../platform/mail/mail-body';
import { renderMail } from '../../platform/mail/render-mail';
import { faultOf, sendMail } from '../../platform/mail/send-mail';
import { wantsNoLinks, withinLimits } from './mailboxes';
import { findLink, readLinkBooking, tokenOf } from './stored-links';

export const mailLinkTask = z.object({
  kind: z.literal('mail-link'),
  linkId: z.string(),
  mailId: z.string(),
});

export type MailLinkTask = z.infer<typeof mailLinkTask>;

/** Mails a link with what is true of it now, unless there is nothing left for it to do. */
export const mailLink: JobStep<MailLinkTask> = async ({ linkId, mailId }, writes, services) => {
  const { db, now, settings } = services;
  const { smtp, siteUrl } = settings;
  const link = await findLink(db, db, linkId);
  if (!smtp || !isOpen(link, now()) || link.mailId !== mailId) return null;
  const { request, person } = link;
  if (request.purpose === 'invitation' || (await wantsNoLinks(services, person.email))) return null;

  const booking = await readLinkBooking(services, link);
  if (request.purpose === 'book' && !(booking && isUpcoming(booking.group, now()))) return null;
  if (request.purpose === 'join' && !(await findClub(db, db, request.clubId))) return null;

  const language = chooseLanguage([person.locale]);
  const { action, ...text } = mailLinkText(request, booking, language);
  // Counted again, or what has piled up while mail was down would all arrive at once.
  await withinLimits(services, person.email, 'mailed', async (stopToken) => {
    const stop = language.t('mailLinks.stop', { days: LIMITS.linksStoppedDays });
    const body = {
      ...text,
      // The site's own art, since this mail may hold nothing that a user uploaded.
      picture: siteMailPicture(siteUrl, booking?.group.category ?? 'site'),
      action: { label: action, url: `${siteUrl}/finish/${tokenOf(link)}` },
      footer: [
        { label: stop, url: `${siteUrl}/stop-links/${stopToken}` },
        ...siteLinks(siteUrl, language.t),
      ],
    };
    await sendMail(smtp, siteUrl, person.email, {
      messageId: `<${mailId}@${new URL(siteUrl).hostname}>`,
      ...renderMail(body, language.locale, siteUrl),
      headers: { 'Auto-Submitted': 'auto-generated' },
    });
  }).catch((error: unknown) => {
    if (faultOf(error) !== 'no-such-recipient') throw error;
    logger.warn('The mail server refused a recipient for good.', { mailId });
  });
  if (booking)
    writes.update(db.doc(DOCUMENTS.mailLink(linkId)), { mailedStart: booking.group.startsAt });
  return null;
};
