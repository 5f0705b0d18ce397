import { createHash } from 'node:crypto';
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
import { TooMany } from '../../domain/refusal';
import { DOCUMENTS } from '../../domain/storage/documents';
import { addTime, DAY } from '../../domain/time/instant';
import { newToken } from '../../platform/auth/tokens';
import { inTransaction } from '../../platform/firestore/in-transaction';
import { newId } from '../../platform/firestore/new-id';
import { enqueue } from '../../platform/jobs/enqueue';
import { hashAddress } from '../../platform/mail/address-hash';
import { readInvitationAllowance } from '../../platform/rate-limits/allowances';
import type { Services } from '../../platform/services';
import type { MailInvitationsTask } from './mail-invitations';

// Nothing here looks at accounts, members or who has opted out, so no reply or count can tell of them.

interface List {
  clubId: string;
  inviterId: string;
  people: Invitee[];
}

interface Counts {
  alreadyInvited: number;
  left: number;
}

type Newcomer = Invitee & { linkId: string; former: MailLink['invited'] };

/** One for each club and address, so that a list which is sent again finds its own invitations. */
function linkIdFor(clubId: string, email: string): string {
  return createHash('sha256').update(`invitation ${clubId} ${email}`).digest('hex').slice(0, 20);
}

/** Those whom the club has not invited lately, whatever came of that. */
async function findNewcomers(
  { db, now }: Services,
  reader: Firestore | Transaction,
  { clubId, people }: List,
): Promise<Newcomer[]> {
  const listed = people.map((person) => ({ ...person, linkId: linkIdFor(clubId, person.email) }));
  const links = listed.map(({ linkId }) => db.doc(DOCUMENTS.mailLink(linkId)));
  const stored = links.length > 0 ? await reader.getAll(...links) : [];
  const since = addTime(now(), -LIMITS.invitationDays * DAY);
  return listed
    .map((person, at) => ({
      ...person,
      former: mailLinkSchema.shape.invited.parse(stored[at]?.get('invited')),
    }))
    .filter(({ former }) => former === null || former.at <= since);
}

function newLink(clubId: string, { name, email, former }: Newcomer, mailId: string, now: Date) {
  const request = { purpose: 'invitation', clubId } as const;
  const lapseAt = addTime(now, lifetimeOf(request));
  return {
    secret: newToken(),
    request,
    person: { email, addressHash: hashAddress(email), name: name || guessName(email), answers: [] },
    mailId,
    lapseAt,
    used: false,
    invited: {
      at: now,
      mailboxHash: hashAddress(mailboxOf(email)),
      // The same again, so that an earlier mail can still be used to opt out.
      stopKey: former?.stopKey ?? newToken(),
    },
    expiresAt: addTime(lapseAt, EXPLAINED_MS),
  };
}

export async function previewInvitations(services: Services, list: List): Promise<Counts> {
  const [{ left }, newcomers] = await Promise.all([
    readInvitationAllowance(services, services.db, list.inviterId, list.clubId),
    findNewcomers(services, services.db, list),
  ]);
  return { alreadyInvited: list.people.length - newcomers.length, left };
}

/** Stores an invitation for each newcomer, with the job that mails them. Throws a Refusal unless all fit. */
export function invite(services: Services, list: List): Promise<Counts> {
  const { db, now } = services;
  const { clubId, inviterId, people } = list;
  return inTransaction(db, async (transaction) => {
    const allowance = await readInvitationAllowance(services, transaction, inviterId, clubId);
    const newcomers = await findNewcomers(services, transaction, list);
    const { left, until } = allowance;
    const count = newcomers.length;
    if (count > left) {
      const values = { count, left, most: LIMITS.invitationsADay };
      throw new TooMany(phrase('invitations.refusals.overCap', values), until, now());
    }

    if (count > 0) {
      const mailId = newId(db);
      const time = now();
      for (const one of newcomers) {
        const link = newLink(clubId, one, mailId, time);
        transaction.set(db.doc(DOCUMENTS.mailLink(one.linkId)), link, { merge: true });
      }
      allowance.spend(transaction, count);
      const linkIds = newcomers.map(({ linkId }) => linkId);
      const task: MailInvitationsTask = { kind: 'mail-invitations', inviterId, mailId, linkIds };
      enqueue(db, transaction, { id: `mail-invitations_${mailId}`, task }, time);
    }
    return { alreadyInvited: people.length - count, left: left - count };
  });
}
