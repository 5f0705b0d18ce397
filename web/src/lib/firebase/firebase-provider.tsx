import type { Auth } from 'firebase/auth';
import type { ReactNode } from 'react';
import { AuthProvider, FirebaseAppProvider } from 'reactfire';

interface Props {
  auth: Auth;
  children: ReactNode;
}

export function FirebaseProvider({ auth, children }: Props): ReactNode {
  return (
    <FirebaseAppProvider firebaseApp={auth.app}>
      <AuthProvider sdk={auth}>{children}</AuthProvider>
    </FirebaseAppProvider>
  );
}
