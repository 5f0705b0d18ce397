import type { Auth, UserRecord } from 'firebase-admin/auth';
import type { ReplyOf } from '../../contracts/operations';
import {
  isOpen,
  nextPath,
  partlyHidden,
  type MailLink,
  type OpenLink,
} from '../../domain/mail-links/mail-link';
import type { Caller } from '../../platform/auth/authenticate';
import { findClub } from '../../platform/firestore/read-clubs';
import type { Services } from '../../platform/services';
import { toClubReply } from '../clubs/club-reply';
import { toGroupReply } from '../groups/group-reply';
import { readLinkGroup } from './stored-links';

type LinkReply = ReplyOf<'GET /finish/{token}'>;

function accountState(account: UserRecord | undefined) {
  if (!account) return 'none';
  return account.emailVerified ? 'verified' : 'unverified';
}

async function describePerson(
  auth: Auth,
  { person }: OpenLink,
  caller: Caller | null,
): Promise<LinkReply['person']> {
  const [account] = (await auth.getUsers([{ email: person.email }])).users;
  return {
    email: partlyHidden(person.email),
    name: account?.displayName || person.name,
    account: accountState(account),
    isCaller: account !== undefined && account.uid === caller?.uid,
  };
}

/** What the page of a link shows. Only the holder of the mail gets here, so it may tell of the account. */
export async function describeLink(
  services: Services,
  link: MailLink,
  caller: Caller | null,
): Promise<LinkReply> {
  const { auth, db, now } = services;
  const { request, used } = link;
  const [booking, club, person] = await Promise.all([
    readLinkGroup(services, link),
    request.purpose === 'join' ? findClub(db, db, request.clubId) : null,
    isOpen(link, now()) ? describePerson(auth, link, caller) : undefined,
  ]);
  return {
    state: person ? 'open' : used ? 'used' : 'expired',
    purpose: request.purpose,
    next: nextPath(link),
    group: booking ? toGroupReply(booking.group) : undefined,
    club: club ? toClubReply(club) : undefined,
    guests: request.purpose === 'book' ? request.guests : 0,
    heldUntil: booking?.heldUntil?.toISOString() ?? null,
    person,
  };
}
