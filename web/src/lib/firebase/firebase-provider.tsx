import { onIdTokenChanged, type User } from 'firebase/auth';
import { startTransition, useEffect, useState, type ReactNode } from 'react';
import { AuthProvider, FirebaseAppProvider, FirestoreProvider, useAuth } from 'reactfire';
import { MemberContext, type Member } from '@/lib/member';
import { noteSignedIn } from '@/lib/session';
import type { Firebase } from './connect';

/** Not reactfire's useUser, which cannot take over a server's HTML. */
function MemberProvider({ children }: { children: ReactNode }): ReactNode {
  const auth = useAuth();
  const [member, setMember] = useState<Member | null>();
  useEffect(() => {
    // The first report must not hurry the parts of a server's HTML that are yet to be taken over.
    let report = startTransition;
    return onIdTokenChanged(auth, (user) => {
      if (user) noteSignedIn();
      // Copied, because Firebase changes a user in place.
      report(() => setMember(user && toMember(user)));
      report = (update) => void update();
    });
  }, [auth]);
  return <MemberContext value={member}>{children}</MemberContext>;
}

function toMember({ uid, displayName, email, photoURL, emailVerified }: User): Member {
  return { uid, displayName, email, photoURL, emailVerified };
}

interface Props {
  firebase: Firebase;
  children: ReactNode;
}

export function FirebaseProvider({ firebase, children }: Props): ReactNode {
  return (
    <FirebaseAppProvider firebaseApp={firebase.app}>
      <AuthProvider sdk={firebase.auth}>
        <FirestoreProvider sdk={firebase.firestore}>
          <MemberProvider>{children}</MemberProvider>
        </FirestoreProvider>
      </AuthProvider>
    </FirebaseAppProvider>
  );
}
