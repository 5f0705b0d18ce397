import type { UserRecord } from 'firebase-admin/auth';
import type { ReplyOf } from '../../contracts/operations';
import { isCurrent } from '../../domain/bookings/booking';
import {
  isOpen,
  nextPath,
  partlyHidden,
  type MailLink,
  type OpenLink,
} from '../../domain/mail-links/mail-link';
import { sameMoment } from '../../domain/time/instant';
import type { Caller } from '../../platform/auth/authenticate';
import { findAccountByEmail } from '../../platform/auth/find-account';
import { findClub } from '../../platform/firestore/read-clubs';
import { findBooking } from '../../platform/firestore/read-documents';
import type { Services } from '../../platform/services';
import { toClubReply } from '../clubs/club-reply';
import { toGroupReply } from '../groups/group-reply';
import { offeredRole } from '../members/invitation-links';
import { readLinkBooking } from './stored-links';

type LinkReply = ReplyOf<'GET /finish/{token}'>;

function accountState(
  account: UserRecord | undefined,
): NonNullable<LinkReply['person']>['account'] {
  if (!account) return 'none';
  return account.emailVerified ? 'verified' : 'unverified';
}

async function bookedStatus({ db }: Services, { request }: OpenLink, { uid }: UserRecord) {
  if (request.purpose !== 'book') return null;
  const booking = await findBooking(db, request.groupId, uid);
  return isCurrent(booking) ? booking.status : null;
}

async function describePerson(services: Services, link: OpenLink, caller: Caller | null) {
  const { person, request } = link;
  const account = await findAccountByEmail(services.auth, person.email);
  const isCaller = account !== undefined && account.uid === caller?.uid;
  // An invitation is no key to a verified account, so it does not give away that account's name.
  const hidden = account?.emailVerified === true && !isCaller;
  const names =
    request.purpose === 'invitation'
      ? { name: hidden ? '' : (account?.displayName ?? ''), suggestedName: person.name }
      : { name: account?.displayName || person.name };
  return {
    email: partlyHidden(person.email),
    ...names,
    account: accountState(account),
    status: account ? await bookedStatus(services, link, account) : null,
    isCaller,
  };
}

/** What the page of a link shows. Only the holder of the mail gets here, so it may tell of the account. */
export async function describeLink(
  services: Services,
  link: MailLink,
  caller: Caller | null,
): Promise<LinkReply> {
  const { db, now } = services;
  const { request, used, mailedStart } = link;
  const [booking, club, invitedAs, person] = await Promise.all([
    readLinkBooking(services, link),
    'clubId' in request ? findClub(db, db, request.clubId) : null,
    request.purpose === 'join' ? offeredRole(services, request.clubId, request.invitation) : null,
    isOpen(link, now()) ? describePerson(services, link, caller) : undefined,
  ]);
  const asked = request.purpose === 'book' ? request.guests : 0;
  return {
    state: person ? 'open' : used ? 'used' : 'expired',
    purpose: request.purpose,
    next: nextPath(link),
    group: booking ? toGroupReply(booking.group) : undefined,
    club: club ? toClubReply(club) : undefined,
    invitedAs: request.purpose === 'invitation' && person ? 'member' : invitedAs,
    guests: booking?.guests ?? asked,
    fewerGuests: booking !== null && booking.guests < asked,
    moved:
      booking !== null && mailedStart !== null && !sameMoment(mailedStart, booking.group.startsAt),
    heldUntil: booking?.heldUntil?.toISOString() ?? null,
    person: person && { ...person, answers: booking?.answers ?? {} },
  };
}
