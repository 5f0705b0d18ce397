import { signInWithEmailLink } from 'firebase/auth';
import { useRef } from 'react';
import { useAuth } from 'reactfire';
import type { ReplyOf } from '@contracts/operations';
import { api, type BodyOf } from '@/lib/api/client';
import { errorCode } from '@/lib/failure';
import { refreshAccount } from '@/lib/firebase/account';
import { noteLinkSignIn } from '@/lib/link-sign-in';
import { onlyJoins } from '@/features/finish/link-offer';
import { getLink, type MailLink } from './get-link';

export type FinishBody = NonNullable<BodyOf<'POST /finish/{token}'>>;

/** What came of a press: the server's answer, or why the link did nothing. */
export type Finished = ReplyOf<'POST /finish/{token}'> | 'closed' | 'disabled';

const DISABLED = ['account-disabled', 'auth/user-disabled'];
/** The address has gained or lost its account since the page was read, so that is read again. */
const ACCOUNT_CHANGED = ['not-yours', 'unverified'];

/** Signs in as the link's owner, and does what it is for. If it throws, it is safe to call again. */
export function useFinishLink(
  token: string,
  opened: MailLink,
): (body: FinishBody) => Promise<Finished> {
  const auth = useAuth();
  const params = { token };
  const ownerUid = useRef(opened.person?.isCaller ? auth.currentUser?.uid : undefined);

  const isOwner = () => auth.currentUser !== null && auth.currentUser.uid === ownerUid.current;

  async function signInAndFinish(body: FinishBody): Promise<Finished> {
    if (onlyJoins(opened)) return api('POST /finish/{token}/accept', { params, token: 'none' });
    // An invitation signs in no verified account, which an earlier press may have made this one.
    const verified = opened.person?.account === 'verified' || auth.currentUser?.emailVerified;
    if (opened.purpose !== 'invitation' || !isOwner() || !verified) {
      // Even for someone signed in already: it verifies the address and makes the sign-in recent.
      const { email, link } = await api('POST /finish/{token}/sign-in', { params, token: 'none' });
      const { user } = await signInWithEmailLink(auth, email, link);
      ownerUid.current = user.uid;
      noteLinkSignIn(user.uid);
    }
    return api('POST /finish/{token}', { params, body });
  }

  async function lookAgain(error: unknown): Promise<Finished> {
    const code = errorCode(error) ?? '';
    if (DISABLED.includes(code)) return 'disabled';
    if (opened.purpose === 'invitation' && ACCOUNT_CHANGED.includes(code)) return 'closed';
    const state = await getLink(token).then(
      (link) => link.state,
      (failure: unknown) => (errorCode(failure) === 'not-found' ? 'gone' : 'unknown'),
    );
    if (state === 'open' || state === 'unknown') throw error;
    // A reply was lost, or another tab was first. The next page shows what came of it.
    return state === 'used' && isOwner() ? { outcome: 'signed-in', already: false } : 'closed';
  }

  return async (body) => {
    const finished = await signInAndFinish(body).catch(lookAgain);
    // The server may have named the account. All is done even if this tab does not hear of it yet.
    if (typeof finished === 'object' && auth.currentUser)
      await refreshAccount(auth.currentUser).catch(console.warn);
    return finished;
  };
}
