import * as z from 'zod/mini';
import type { Club } from '../../domain/clubs/club';
import { isMember } from '../../domain/clubs/membership';
import { LIMITS } from '../../domain/limits';
import {
  CLOSED,
  isInvitation,
  isOpen,
  type Invitation,
  type OpenLink,
} from '../../domain/mail-links/mail-link';
import { clubMailPicture } from '../../domain/notices/mail-picture';
import { smallPrint } from '../../domain/notices/notice-line';
import { preferencesSchema } from '../../domain/notices/preferences';
import { can, ofClub } from '../../domain/permissions';
import { TooMany } from '../../domain/refusal';
import { SITE } from '../../domain/site';
import { DOCUMENTS } from '../../domain/storage/documents';
import { addTime, MINUTE } from '../../domain/time/instant';
import { readActor } from '../../platform/auth/authorise';
import { findAccountByEmail } from '../../platform/auth/find-account-by-email';
import { findAccount, toProfile } from '../../platform/auth/profile';
import { findClub } from '../../platform/firestore/read-clubs';
import { enqueue } from '../../platform/jobs/enqueue';
import type { JobStep } from '../../platform/jobs/job';
import { mailText, type MailBody } from '../../platform/mail/mail-body';
import { mailHtml } from '../../platform/mail/mail-html';
import { mailInTurn } from '../../platform/mail/mail-in-turn';
import { sendMail, unsubscribeHeaders } from '../../platform/mail/send-mail';
import type { Services } from '../../platform/services';
import { wantsNoLinks, withinLimits } from '../mail-links/mailboxes';
import { findLink, tokenOf } from '../mail-links/stored-links';
import { readStops, stopTokenOf } from './stop-invitations';

export const mailInvitationsTask = z.object({
  kind: z.literal('mail-invitations'),
  inviterId: z.string(),
  mailId: z.string(),
  linkIds: z.array(z.string()),
});

export type MailInvitationsTask = z.infer<typeof mailInvitationsTask>;

type OpenInvitation = Invitation & OpenLink;

/** Few, since a crash repeats the mails of its step. */
const MAILS_A_STEP = 10;

/** Their name, if they may still invite to the club. */
async function findInviter({ auth, db }: Services, uid: string, clubId: string) {
  const account = await findAccount(auth, uid);
  const actor = await readActor(db, db, { uid }, clubId);
  const allowed = account && !account.disabled && can(actor, 'manage-members', ofClub(clubId));
  return allowed ? toProfile(account).name : null;
}

async function isPassedOver(services: Services, link: OpenInvitation): Promise<boolean> {
  const { auth, db } = services;
  const { email } = link.person;
  const [stops, noLinks, account] = await Promise.all([
    readStops(db, link.invited.mailboxHash),
    wantsNoLinks(services, email),
    findAccountByEmail(auth, email),
  ]);
  const stopped = stops.allClubs || stops.clubIds.includes(link.request.clubId);
  if (stopped || noLinks || account?.disabled) return true;
  if (!account) return false;
  const { role } = await readActor(db, db, account, link.request.clubId);
  const stored = await db.doc(DOCUMENTS.preferences(account.uid)).get();
  const wantsMail = Object.values(preferencesSchema.parse(stored.data() ?? {})).includes(true);
  return role === 'banned' || isMember(role) || !wantsMail;
}

/** It goes to strangers, so the only words of a user in it are the two names. */
function invitationBody(
  { languages: [{ t }], settings: { siteUrl } }: Services,
  link: Invitation,
  club: Club,
  inviter: string,
): MailBody {
  const names = { inviter, club: club.name, site: SITE.name };
  const stopUrl = `${siteUrl}/unsubscribe/invitations/${stopTokenOf(link)}`;
  return {
    title: t('invitationMail.title', names),
    lines: [
      t('invitationMail.offer', names),
      smallPrint(t('invitationMail.why', { inviter, days: LIMITS.invitationDays })),
      smallPrint(t('invitationMail.personal')),
    ],
    picture: clubMailPicture(siteUrl, club),
    action: { label: t('invitationMail.action'), url: `${siteUrl}/finish/${tokenOf(link)}` },
    otherActions: [{ label: t('invitationMail.decline'), url: `${stopUrl}?from=club` }],
    footer: [{ label: t('invitationMail.stop'), url: stopUrl }],
  };
}

/** Mails an invitation with what is true now, or else erases its address. */
async function mailInvitation(services: Services, task: MailInvitationsTask, linkId: string) {
  const { db, now, settings, languages } = services;
  const { smtp, siteUrl } = settings;
  const link = await findLink(db, db, linkId);
  if (!isInvitation(link) || !isOpen(link, now()) || link.mailId !== task.mailId) return;
  const stored = db.doc(DOCUMENTS.mailLink(linkId));
  const { clubId } = link.request;
  const [club, inviter] = await Promise.all([
    findClub(db, db, clubId),
    findInviter(services, task.inviterId, clubId),
  ]);
  if (!smtp || !club || inviter === null) {
    // As if never made, so that another organiser can invite them.
    await stored.update({ ...CLOSED, 'invited.at': new Date(0) });
    return;
  }
  if (await isPassedOver(services, link)) {
    await stored.update(CLOSED);
    return;
  }

  const body = invitationBody(services, link, club, inviter);
  const mail = {
    messageId: `<${task.mailId}.${linkId}@${new URL(siteUrl).hostname}>`,
    subject: body.title,
    text: mailText(body),
    html: mailHtml(body, languages[0].locale, siteUrl),
    headers: unsubscribeHeaders(`${siteUrl}/api/unsubscribe/invitations/${stopTokenOf(link)}`),
  };
  const { email } = link.person;
  await withinLimits(services, email, 'invited', () => sendMail(smtp, siteUrl, email, mail)).catch(
    async (error: unknown) => {
      if (!(error instanceof TooMany)) throw error;
      await stored.update(CLOSED);
    },
  );
}

export const mailInvitations: JobStep<MailInvitationsTask> = async (task, writes, services) => {
  const { db, now } = services;
  const linkIds = await mailInTurn(task.linkIds, {
    most: MAILS_A_STEP,
    send: (linkId) => mailInvitation(services, task, linkId),
    tryAlone(linkId) {
      const alone = { ...task, linkIds: [linkId] };
      const id = `mail-invitations_${task.mailId}_${linkId}`;
      enqueue(db, writes, { id, task: alone }, now(), addTime(now(), MINUTE));
    },
    refused: (linkId) => writes.update(db.doc(DOCUMENTS.mailLink(linkId)), CLOSED),
  });
  return linkIds.length > 0 ? { ...task, linkIds } : null;
};
