import { initializeApp, type FirebaseOptions } from 'firebase/app';
import {
  browserLocalPersistence,
  connectAuthEmulator,
  initializeAuth,
  type Auth,
} from 'firebase/auth';
import { send } from '@/lib/api/send';
import { emulatorOf } from './emulators';
import { followMember } from './follow-member';

/** Connects to the project that serves the page, so that one build suits any project. */
export async function connectAuth(): Promise<Auth> {
  const config = (await (await send('/__/firebase/init.json')).json()) as FirebaseOptions;
  const app = initializeApp(config);
  // Unlike getAuth, this leaves Google's popup helper unloaded until someone asks for it.
  const auth = initializeAuth(app, { persistence: browserLocalPersistence });
  const emulator = emulatorOf(app, 'auth');
  if (emulator) {
    connectAuthEmulator(auth, `http://${emulator.host}:${emulator.port}`, {
      disableWarnings: true,
    });
  }
  followMember(auth);
  return auth;
}
