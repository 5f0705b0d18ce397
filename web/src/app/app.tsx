import type { ReactNode } from 'react';
import type { DataRouter } from 'react-router';
import { RouterProvider } from 'react-router/dom';
import { Toasts } from '@/components/toasts';
import type { Firebase } from '@/lib/firebase/connect';
import { FirebaseProvider } from '@/lib/firebase/firebase-provider';
import { ConnectionNotice } from './connection-notice';

export function App({ firebase, router }: { firebase: Firebase; router: DataRouter }): ReactNode {
  return (
    <FirebaseProvider firebase={firebase}>
      <RouterProvider router={router} />
      <ConnectionNotice />
      <Toasts />
    </FirebaseProvider>
  );
}
