import { initializeApp, type FirebaseApp, type FirebaseOptions } from 'firebase/app';
import {
  browserLocalPersistence,
  connectAuthEmulator,
  initializeAuth,
  type Auth,
} from 'firebase/auth';
import {
  connectFirestoreEmulator,
  initializeFirestore,
  memoryEagerGarbageCollector,
  memoryLocalCache,
  type Firestore,
} from 'firebase/firestore';
import { send } from '@/lib/api/send';

/** How far above the site's own port each emulator's is: the local run moves them all together. */
declare const __EMULATOR_DISTANCES__: { auth: number; firestore: number };

export interface Firebase {
  app: FirebaseApp;
  auth: Auth;
  firestore: Firestore;
}

/** Connects to the project that serves the page, so that one build suits any project. */
export async function connectFirebase(): Promise<Firebase> {
  const config = (await (await send('/__/firebase/init.json')).json()) as FirebaseOptions;
  const app = initializeApp(config);
  // Unlike getAuth, this leaves Google's popup helper unloaded until someone asks for it.
  const auth = initializeAuth(app, { persistence: browserLocalPersistence });
  // A document is forgotten with its last listener, so none is left for the next to sign in.
  const firestore = initializeFirestore(app, {
    localCache: memoryLocalCache({ garbageCollector: memoryEagerGarbageCollector() }),
  });

  if (config.projectId?.startsWith('demo-')) {
    const sitePort = Number(window.location.port);
    const authAddress = `http://127.0.0.1:${sitePort + __EMULATOR_DISTANCES__.auth}`;
    connectAuthEmulator(auth, authAddress, { disableWarnings: true });
    connectFirestoreEmulator(firestore, '127.0.0.1', sitePort + __EMULATOR_DISTANCES__.firestore);
  }
  return { app, auth, firestore };
}
