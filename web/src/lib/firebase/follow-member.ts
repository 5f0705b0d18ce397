import { onIdTokenChanged, type Auth, type User } from 'firebase/auth';
import { setAuthForApi } from '@/lib/api/client';
import { setMember, type Member } from '@/lib/member';
import { noteSignedIn } from '@/lib/session';

/** A copy, because Firebase changes a user in place. */
function toMember({ uid, displayName, email, photoURL, emailVerified }: User): Member {
  return { uid, displayName, email, photoURL, emailVerified };
}

/** Keeps `useMember` up to date. Not reactfire's useUser, which cannot take over a server's HTML. */
export function followMember(auth: Auth): void {
  setAuthForApi(auth);
  onIdTokenChanged(auth, (user) => {
    if (user) noteSignedIn();
    document.documentElement.toggleAttribute('data-signed-in', user !== null);
    setMember(user && toMember(user));
  });
}
