import type { WriteBatch } from 'firebase-admin/firestore';
import * as z from 'zod/mini';
import type { Club } from '../../domain/clubs/club';
import { isMember } from '../../domain/clubs/membership';
import { chooseLanguage } from '../../domain/language/choose-language';
import type { Language } from '../../domain/language/language';
import {
  CLOSED,
  isInvitation,
  isOpen,
  type Invitation,
  type OpenLink,
} from '../../domain/mail-links/mail-link';
import { clubMailPicture } from '../../domain/notices/mail-picture';
import { smallPrint } from '../../domain/notices/notice-line';
import { mailLocaleIn, preferencesSchema } from '../../domain/notices/preferences';
import { can, ofClub } from '../../domain/permissions';
import { TooMany } from '../../domain/refusal';
import { SITE } from '../../domain/site';
import { DOCUMENTS } from '../../domain/storage/documents';
import { addTime, DAY, MINUTE } from '../../domain/time/instant';
import { readActor } from '../../platform/auth/authorise';
import { findAccount, findAccountByEmail } from '../../platform/auth/find-account';
import { toProfile } from '../../platform/auth/profile';
import { inTransaction } from '../../platform/firestore/in-transaction';
import { findClub } from '../../platform/firestore/read-clubs';
import { enqueue } from '../../platform/jobs/enqueue';
import type { JobStep } from '../../platform/jobs/job';
import { siteLinks, type MailBody } from '../../platform/mail/mail-body';
import { mailInTurn } from '../../platform/mail/mail-in-turn';
import { renderMail } from '../../platform/mail/render-mail';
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

/** As an invitation's date, it lets the address be invited again at once. */
const LONG_AGO = new Date(0);

/** Their name, if they may still invite to the club. */
async function findInviter({ auth, db }: Services, uid: string, clubId: string) {
  const account = await findAccount(auth, uid);
  const actor = await readActor(db, db, { uid }, clubId);
  const allowed = account && !account.disabled && can(actor, 'manage-members', ofClub(clubId));
  return allowed ? toProfile(account).name : null;
}

/** The language to invite them in, or null if they are passed over. */
async function languageToInvite(services: Services, link: OpenInvitation) {
  const { auth, db } = services;
  const { email, locale } = link.person;
  const [stops, noLinks, account] = await Promise.all([
    readStops(db, link.invited.mailboxHash),
    wantsNoLinks(services, email),
    findAccountByEmail(auth, email),
  ]);
  const stopped = stops.allClubs || stops.clubIds.includes(link.request.clubId);
  if (stopped || noLinks || account?.disabled) return null;
  if (!account) return chooseLanguage([locale]);
  const { role } = await readActor(db, db, account, link.request.clubId);
  const stored = (await db.doc(DOCUMENTS.preferences(account.uid)).get()).data();
  const wantsMail = Object.values(preferencesSchema.parse(stored ?? {})).includes(true);
  if (role === 'banned' || isMember(role) || !wantsMail) return null;
  return chooseLanguage([mailLocaleIn(stored) || locale]);
}

/** It goes to strangers, so the only words of a user in it are the two names. */
function invitationBody(
  { settings: { siteUrl }, now }: Services,
  link: OpenInvitation,
  club: Club,
  inviter: string,
  { t }: Language,
): MailBody {
  const names = { inviter, club: club.name, site: SITE.name };
  // A mail that had to wait has fewer left.
  const days = Math.ceil((+link.lapseAt - +now()) / DAY);
  const stopUrl = `${siteUrl}/unsubscribe/invitations/${stopTokenOf(link)}`;
  return {
    title: t('invitationMail.title', names),
    lines: [
      t('invitationMail.offer', names),
      smallPrint(t('invitationMail.why', { inviter, days })),
      smallPrint(t('invitationMail.personal')),
    ],
    picture: clubMailPicture(siteUrl, club),
    action: { label: t('invitationMail.action'), url: `${siteUrl}/finish/${tokenOf(link)}` },
    otherActions: [{ label: t('invitationMail.decline'), url: `${stopUrl}?from=club` }],
    footer: [{ label: t('invitationMail.stop'), url: stopUrl }, ...siteLinks(siteUrl, t)],
  };
}

/** Mails an invitation with what is true now, or else erases its address. */
async function mailInvitation(services: Services, task: MailInvitationsTask, link: OpenInvitation) {
  const { db, settings } = services;
  const { smtp, siteUrl } = settings;
  const stored = db.doc(DOCUMENTS.mailLink(link.id));
  const { clubId } = link.request;
  const [club, inviter] = await Promise.all([
    findClub(db, db, clubId),
    findInviter(services, task.inviterId, clubId),
  ]);
  if (!smtp || !club || inviter === null) {
    // As if never made, so that another organiser can invite them.
    await stored.update({ ...CLOSED, 'invited.at': LONG_AGO });
    return;
  }
  const language = await languageToInvite(services, link);
  if (!language) {
    await stored.update(CLOSED);
    return;
  }

  const body = invitationBody(services, link, club, inviter, language);
  const mail = {
    messageId: `<${task.mailId}.${link.id}@${new URL(siteUrl).hostname}>`,
    ...renderMail(body, language.locale, siteUrl),
    headers: unsubscribeHeaders(`${siteUrl}/api/unsubscribe/invitations/${stopTokenOf(link)}`),
  };
  const { email } = link.person;
  await withinLimits(services, email, 'invited', () => sendMail(smtp, siteUrl, email, mail));
}

/** Null unless it is still this job's to mail. From here on, no list can give it to another. */
function claim({ db, now }: Services, { mailId }: MailInvitationsTask, linkId: string) {
  return inTransaction(db, async (transaction): Promise<OpenInvitation | null> => {
    const link = await findLink(db, transaction, linkId);
    if (!isInvitation(link) || !isOpen(link, now()) || link.mailId !== mailId) return null;
    transaction.update(db.doc(DOCUMENTS.mailLink(linkId)), { 'invited.unmailed': false });
    return link;
  });
}

function mailLater(
  { db, now }: Services,
  writes: WriteBatch,
  task: MailInvitationsTask,
  linkId: string,
  runAt: Date,
): void {
  // With the time, since the job that asks may itself be such a one.
  const id = `mail-invitations_${task.mailId}_${linkId}_${runAt.getTime()}`;
  const alone: MailInvitationsTask = { ...task, linkIds: [linkId] };
  enqueue(db, writes, { id, task: alone }, now(), runAt);
}

export const mailInvitations: JobStep<MailInvitationsTask> = async (task, writes, services) => {
  const { db, now } = services;

  async function send(linkId: string): Promise<void> {
    const link = await claim(services, task, linkId);
    if (!link) return;
    try {
      await mailInvitation(services, task, link);
    } catch (error) {
      const stored = db.doc(DOCUMENTS.mailLink(linkId));
      await stored.update({ 'invited.unmailed': true });
      if (!(error instanceof TooMany)) throw error;
      if (error.until < link.lapseAt) mailLater(services, writes, task, linkId, error.until);
      else writes.update(stored, CLOSED);
    }
  }

  const linkIds = await mailInTurn(task.linkIds, {
    most: MAILS_A_STEP,
    send,
    tryAlone: (linkId) => mailLater(services, writes, task, linkId, addTime(now(), MINUTE)),
    refused: (linkId) => writes.update(db.doc(DOCUMENTS.mailLink(linkId)), CLOSED),
  });
  return linkIds.length > 0 ? { ...task, linkIds } : null;
};
