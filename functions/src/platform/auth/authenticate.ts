import type { Auth, DecodedIdToken, UserRecord } from 'firebase-admin/auth';
import { logger } from 'firebase-functions/logger';
import { phrase } from '../../domain/language/phrase';
import type { Member } from '../../domain/people/member';
import { busy, Refusal } from '../../domain/refusal';
import { errorCode } from '../firestore/errors';
import { hashAddress } from '../mail/address-hash';
import { toProfile, type Profile } from './profile';

export interface Caller extends Member {
  email: string | undefined;
  /** Whether that address is verified. */
  verified: boolean;
  /** Of that address, for a write and only if it is verified. */
  addressHash?: string | undefined;
  signedInAt: Date;
  /** The name and photo of when the token was made. */
  inToken: Profile;
}

const BAD_TOKEN: readonly unknown[] = [
  'auth/argument-error',
  'auth/id-token-expired',
  'auth/id-token-revoked',
  'auth/invalid-id-token',
  'auth/user-not-found',
];

const disabled = () => new Refusal('account-disabled', phrase('refusals.accountDisabled'));
const signedOut = () => new Refusal('sign-in-required', phrase('refusals.signedOut'));

const bearerToken = (header = '') => /^Bearer +(\S+)$/i.exec(header)?.[1];

function fromToken(token: DecodedIdToken): Caller {
  const inToken = toProfile({ displayName: token.name, photoURL: token.picture });
  return {
    uid: token.uid,
    email: token.email,
    verified: token.email_verified === true,
    signedInAt: new Date(token.auth_time * 1_000),
    inToken,
    ...inToken,
  };
}

/** The SDK would make these two checks itself, but keep the account that it looked up. */
function fromAccount(account: UserRecord, claimed: Caller): Caller {
  if (account.disabled) throw disabled();
  if (claimed.signedInAt < new Date(account.tokensValidAfterTime ?? 0)) throw signedOut();
  const { email, emailVerified: verified } = account;
  const addressHash = verified && email ? hashAddress(email) : undefined;
  return { ...claimed, email, verified, addressHash, ...toProfile(account) };
}

/**
 * Who the Authorization header says is calling. A token may be an hour out of date, and the
 * account costs a look-up: that is made for a write, and to see if an address is verified by now.
 */
export async function authenticate(
  auth: Auth,
  header: string | undefined,
  writing: boolean,
): Promise<Caller> {
  const token = bearerToken(header);
  if (!token) throw new Refusal('sign-in-required', phrase('refusals.signInRequired'));
  try {
    const claimed = fromToken(await auth.verifyIdToken(token));
    if (!writing && claimed.verified) return claimed;
    return fromAccount(await auth.getUser(claimed.uid), claimed);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const code = errorCode(error);
    if (code === 'auth/user-disabled') throw disabled();
    // The SDK reports a failure to fetch Google's keys as if the token were at fault.
    const unchecked = /Error (fetching public keys|while making request)/.test(String(error));
    if (BAD_TOKEN.includes(code) && !unchecked) throw signedOut();
    logger.warn('A token could not be checked.', { code });
    throw busy();
  }
}

/** For a route that answers everyone alike, and so never fails for the sake of a token. */
export async function signedInUid(auth: Auth, header: string | undefined): Promise<string | null> {
  const token = bearerToken(header);
  const decoded = token ? await auth.verifyIdToken(token).catch(() => null) : null;
  return decoded?.uid ?? null;
}

/** Whether `?email=` is absent or the caller's own. */
export function isOwnEmail(caller: Caller, email: string | undefined): boolean {
  // A plus sign that a client did not escape arrives as a space.
  return !email || email.replaceAll(' ', '+').toLowerCase() === caller.email?.toLowerCase();
}

export function mustBeOwnEmail(caller: Caller, email: string | undefined): void {
  if (isOwnEmail(caller, email)) return;
  throw new Refusal('not-yours', phrase('refusals.notOwnEmail'));
}
