import { getApps, initializeApp, type App } from 'firebase-admin/app';
import { getFirestore, type Firestore } from 'firebase-admin/firestore';

/** Not just any app: firebase-functions makes one of its own for a trigger's snapshots. */
export function defaultApp(): App {
  return getApps().find(({ name }) => name === '[DEFAULT]') ?? initializeApp();
}

export function database(): Firestore {
  return getFirestore(defaultApp());
}
