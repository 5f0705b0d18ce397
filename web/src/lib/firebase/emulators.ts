import type { FirebaseApp } from 'firebase/app';

/** How far above the site's own port each emulator's is: the local run moves them all together. */
declare const __EMULATOR_DISTANCES__: { auth: number; firestore: number };

/** Where a service's emulator listens. Null unless the project is a demo, which exists nowhere else. */
export function emulatorOf(
  app: FirebaseApp,
  service: 'auth' | 'firestore',
): { host: string; port: number } | null {
  if (!app.options.projectId?.startsWith('demo-')) return null;
  return {
    host: '127.0.0.1',
    port: Number(window.location.port) + __EMULATOR_DISTANCES__[service],
  };
}
