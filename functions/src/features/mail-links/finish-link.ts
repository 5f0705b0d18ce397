import type * as z from 'zod';
import { activeStatus } from '../../contracts/bookings';
import type { ReplyOf } from '../../contracts/operations';
import type { Language } from '../../domain/language/language';
import { phrase } from '../../domain/language/phrase';
import { CLOSED, type OpenLink } from '../../domain/mail-links/mail-link';
import type { finishInput } from '../../domain/mail-links/mail-link-input';
import type { Member } from '../../domain/people/member';
import { badLink, Refusal, REFUSAL_STATUS } from '../../domain/refusal';
import { DOCUMENTS } from '../../domain/storage/documents';
import { addTime, MINUTE } from '../../domain/time/instant';
import type { Caller } from '../../platform/auth/authenticate';
import { findAccountByEmail } from '../../platform/auth/find-account';
import { toProfile } from '../../platform/auth/profile';
import { offerMailLocale } from '../../platform/mail/mail-locale';
import { withAllowance } from '../../platform/rate-limits/allowances';
import type { Services } from '../../platform/services';
import { offeredRole } from '../members/invitation-links';
import { join } from '../members/join';
import { saveProfile } from '../profile/save-profile';
import { readLinkBooking } from './stored-links';

type Finished = ReplyOf<'POST /finish/{token}'>;
type Owner = Member & Pick<Caller, 'verified' | 'addressHash'>;
type Wishes = Omit<z.output<typeof finishInput>, 'name'>;

/** Time to try again after a lost reply, and no more: a link that has signed someone in is spent. */
const RETRY_MS = 10 * MINUTE;

/** Firebase's own link is made only now, so that it is never stored and cannot have expired. */
export async function signInLink(
  { auth, db, now, settings }: Services,
  { id, request, person: { email }, lapseAt }: OpenLink,
): Promise<ReplyOf<'POST /finish/{token}/sign-in'>> {
  // An invitation lasts long and gets forwarded, so it is no key to an account that is in use.
  if (request.purpose === 'invitation' && (await findAccountByEmail(auth, email))?.emailVerified) {
    throw new Refusal('not-yours', phrase('invitations.refusals.noSignIn'));
  }
  const where = { url: settings.siteUrl, handleCodeInApp: true };
  const link = await auth.generateSignInWithEmailLink(email, where);
  const soon = addTime(now(), RETRY_MS);
  // An invitation keeps its days: the sign-in verifies the account, and the check above then holds.
  if (request.purpose !== 'invitation' && soon < lapseAt)
    await db.doc(DOCUMENTS.mailLink(id)).update({ lapseAt: soon });
  return { email, link };
}

/** The typed name is only for an account that has none. */
async function named(services: Services, owner: Owner, name: string): Promise<Owner> {
  if (!name || (await services.auth.getUser(owner.uid)).displayName) return owner;
  await saveProfile(services, owner, { name, photo: owner.photo });
  return { ...owner, name };
}

async function carryOut(
  services: Services,
  link: OpenLink,
  by: Owner,
  { waitlist, answers }: Wishes,
): Promise<Finished> {
  const { request } = link;
  switch (request.purpose) {
    case 'sign-in':
      return { outcome: 'signed-in', already: false };
    case 'join': {
      const { clubId, invitation } = request;
      // Without an invitation that still works, they join or apply as anyone would.
      const invited = await offeredRole(services, clubId, invitation);
      const { from, to } = await withAllowance(services, 'joins', by.uid, () =>
        join(services, clubId, by, invited ? { invitation } : {}),
      );
      return { outcome: to === 'applicant' ? 'applied' : 'joined', already: from === to };
    }
    case 'invitation': {
      const { from, to } = await join(services, request.clubId, by, { invitedByMail: true });
      return { outcome: 'joined', already: from === to };
    }
    case 'book': {
      const asked = await readLinkBooking(services, link);
      const { guests } = asked ?? request;
      const command = {
        type: 'book',
        by,
        guests,
        waitlist,
        answers: answers ?? asked?.answers,
      } as const;
      const { changed, status } = await services.sendCommand(request.groupId, command);
      return { outcome: activeStatus.parse(status), already: !changed };
    }
  }
}

/** Does what a link is for, and erases its address. Until that last step it can be tried again. */
async function spend(
  services: Services,
  link: OpenLink,
  owner: Owner,
  wishes: Wishes,
  { say, locale }: Language,
): Promise<Finished> {
  const { id, request } = link;
  const { addressHash } = link.person;
  // First, as what follows may be mailed before their browser has told its language.
  await offerMailLocale(services.db, owner.uid, locale);
  const finished = await carryOut(services, link, owner, wishes).catch(
    (error: unknown): Finished => {
      if (!(error instanceof Refusal) || REFUSAL_STATUS[error.code] >= 500) throw error;
      // Answers can be mended, so the link stays open.
      if (error.code === 'invalid-input') throw error;
      const refusal = { code: error.code, error: say(error.reason) };
      return { outcome: 'refused', already: false, refusal };
    },
  );

  // A new booking has taken its held places with it.
  if (request.purpose === 'book' && (finished.already || finished.refusal)) {
    await services.sendCommand(request.groupId, { type: 'drop-mail-hold', addressHash });
  }
  await services.db.doc(DOCUMENTS.mailLink(id)).update({ ...CLOSED, used: true });
  return finished;
}

export async function finishLink(
  services: Services,
  link: OpenLink,
  caller: Caller,
  { name = link.person.name, ...wishes }: z.output<typeof finishInput>,
  language: Language,
): Promise<Finished> {
  if (caller.addressHash !== link.person.addressHash) {
    throw new Refusal('not-yours', phrase('refusals.notOwnLink'));
  }
  return spend(services, link, await named(services, caller, name), wishes, language);
}

/** Joins the verified account that an invitation was sent to, and signs nobody in. */
export async function acceptForAccount(
  services: Services,
  link: OpenLink,
  language: Language,
): Promise<Finished> {
  if (link.request.purpose !== 'invitation') throw badLink();
  const account = await findAccountByEmail(services.auth, link.person.email);
  // Anyone may have signed up with an address that is not verified.
  if (!account?.emailVerified) {
    throw new Refusal('unverified', phrase('invitations.refusals.noAccount'));
  }
  if (account.disabled) throw new Refusal('account-disabled', phrase('refusals.accountDisabled'));
  const member = { uid: account.uid, ...toProfile(account), verified: true };
  // It has no name if an earlier press made it, and that reply was lost.
  const owner = await named(services, member, link.person.name);
  return spend(services, link, owner, { waitlist: false }, language);
}
