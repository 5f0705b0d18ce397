import type { Firestore, Transaction } from 'firebase-admin/firestore';
import { guessName } from '../../domain/invitations/guess-name';
import type { Invitee } from '../../domain/invitations/member-list';
import { phrase } from '../../domain/language/phrase';
import { LIMITS } from '../../domain/limits';
import {
  EXPLAINED_MS,
  lifetimeOf,
  mailLinkSchema,
  type MailLink,
} from '../../domain/mail-links/mail-link';
import { mailboxOf } from '../../domain/mail-links/mailbox';
import { invalidField, TooMany, type Refusal } from '../../domain/refusal';
import { DOCUMENTS } from '../../domain/storage/documents';
import { addTime, DAY } from '../../domain/time/instant';
import { newToken } from '../../platform/auth/tokens';
import { inTransaction } from '../../platform/firestore/in-transaction';
import { newId } from '../../platform/firestore/new-id';
import { enqueue } from '../../platform/jobs/enqueue';
import { hashAddress } from '../../platform/mail/address-hash';
import {
  readInvitationAllowance,
  type InvitationAllowance,
} from '../../platform/rate-limits/allowances';
import type { Services } from '../../platform/services';
import { invitationIdFor } from '../members/open-invitations';
import type { MailInvitationsTask } from './mail-invitations';

// Nothing here looks at accounts, members or who has opted out, so no reply or count can tell of them.

interface List {
  clubId: string;
  inviterId: string;
  people: Invitee[];
  /** The inviter's, which is the best guess at a stranger's. */
  locale: string;
}

interface Counts {
  alreadyInvited: number;
  left: number;
  rest?: number;
}

type Newcomer = Invitee & { linkId: string; former: MailLink['invited'] };

/**
 * Newcomers are those whom the club has not invited lately, whatever came of that. `unmailed` has
 * the open invitations of the others whose mail has yet to go.
 */
async function sortOut(
  { db, now }: Services,
  reader: Firestore | Transaction,
  { clubId, people }: List,
): Promise<{ newcomers: Newcomer[]; unmailed: string[] }> {
  const listed = people.map((one) => ({ ...one, linkId: invitationIdFor(clubId, one.email) }));
  const links = listed.map(({ linkId }) => db.doc(DOCUMENTS.mailLink(linkId)));
  const stored = links.length > 0 ? await reader.getAll(...links) : [];
  const since = addTime(now(), -LIMITS.invitationDays * DAY);
  const newcomers: Newcomer[] = [];
  const unmailed: string[] = [];
  for (const [at, person] of listed.entries()) {
    const former = mailLinkSchema.shape.invited.parse(stored[at]?.get('invited'));
    if (former === null || former.at <= since) newcomers.push({ ...person, former });
    else if (former.unmailed && stored[at]?.get('person')) unmailed.push(person.linkId);
  }
  return { newcomers, unmailed };
}

function newLink(
  { clubId, locale }: List,
  { name, email, former }: Newcomer,
  mailId: string,
  now: Date,
) {
  const request = { purpose: 'invitation', clubId } as const;
  const lapseAt = addTime(now, lifetimeOf(request));
  return {
    secret: newToken(),
    request,
    person: {
      email,
      addressHash: hashAddress(email),
      name: name || guessName(email),
      answers: [],
      locale,
    },
    mailId,
    lapseAt,
    used: false,
    invited: {
      at: now,
      mailboxHash: hashAddress(mailboxOf(email)),
      // The same again, so that an earlier mail can still be used to opt out.
      stopKey: former?.stopKey ?? newToken(),
      unmailed: true,
    },
    expiresAt: addTime(lapseAt, EXPLAINED_MS),
  };
}

export async function previewInvitations(services: Services, list: List): Promise<Counts> {
  const [{ left }, { newcomers }] = await Promise.all([
    readInvitationAllowance(services, services.db, list.inviterId, list.clubId),
    sortOut(services, services.db, list),
  ]);
  return { alreadyInvited: list.people.length - newcomers.length, left };
}

function overCap(count: number, { left, until }: InvitationAllowance, now: Date): Refusal {
  const most = LIMITS.invitationsADay;
  // No wait would help a list that is longer than a whole day's cap.
  return count > most
    ? invalidField('text', phrase('invitations.refusals.neverFits', { count, most }))
    : new TooMany(phrase('invitations.refusals.overCap', { count, left, most }), until, now);
}

/**
 * Stores an invitation for each newcomer, with the job that mails them. Throws a Refusal unless all
 * fit, or only as many as fit are asked for.
 */
export function invite(services: Services, list: List, asManyAsFit: boolean): Promise<Counts> {
  const { db, now } = services;
  const { clubId, inviterId, people } = list;
  return inTransaction(db, async (transaction) => {
    const allowance = await readInvitationAllowance(services, transaction, inviterId, clubId);
    const { newcomers, unmailed } = await sortOut(services, transaction, list);
    const fitting = newcomers.slice(0, allowance.left);
    const rest = newcomers.length - fitting.length;
    const time = now();
    if (rest > 0 && !asManyAsFit) throw overCap(newcomers.length, allowance, time);

    const mailId = newId(db);
    for (const one of fitting) {
      const link = newLink(list, one, mailId, time);
      transaction.set(db.doc(DOCUMENTS.mailLink(one.linkId)), link, { merge: true });
    }
    // The new id takes them from their earlier job. They cost nothing, or `left` would tell of them.
    for (const id of unmailed) transaction.update(db.doc(DOCUMENTS.mailLink(id)), { mailId });
    const linkIds = [...fitting.map(({ linkId }) => linkId), ...unmailed];
    if (linkIds.length > 0) {
      allowance.spend(transaction, fitting.length);
      const task: MailInvitationsTask = { kind: 'mail-invitations', inviterId, mailId, linkIds };
      enqueue(db, transaction, { id: `mail-invitations_${mailId}`, task }, time);
    }
    return {
      alreadyInvited: people.length - newcomers.length,
      left: allowance.left - fitting.length,
      ...(asManyAsFit && { rest }),
    };
  });
}
