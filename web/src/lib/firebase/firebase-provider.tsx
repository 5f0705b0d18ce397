import { useMemo, type ReactNode } from 'react';
import { AuthProvider, FirebaseAppProvider, FirestoreProvider, useUser } from 'reactfire';
import { MemberContext, type Member } from '@/lib/member';
import type { Firebase } from './connect';

function MemberProvider({ children }: { children: ReactNode }): ReactNode {
  // Firebase changes a user in place; reactfire's report about it is new each time.
  const report = useUser();
  const member = useMemo((): Member | null | undefined => {
    if (report.status === 'loading') return undefined;
    if (!report.data) return null;
    const { uid, displayName, email, photoURL, emailVerified } = report.data;
    return { uid, displayName, email, photoURL, emailVerified };
  }, [report]);
  return <MemberContext value={member}>{children}</MemberContext>;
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
