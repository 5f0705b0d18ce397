import type { FirebaseApp } from 'firebase/app';
import {
  connectFirestoreEmulator,
  initializeFirestore,
  memoryEagerGarbageCollector,
  memoryLocalCache,
  type Firestore,
} from 'firebase/firestore';
import { emulatorOf } from './emulators';

export function openFirestore(app: FirebaseApp): Firestore {
  // A document is forgotten with its last listener, so none is left for the next to sign in.
  const firestore = initializeFirestore(app, {
    localCache: memoryLocalCache({ garbageCollector: memoryEagerGarbageCollector() }),
  });
  const emulator = emulatorOf(app, 'firestore');
  if (emulator) connectFirestoreEmulator(firestore, emulator.host, emulator.port);
  return firestore;
}
