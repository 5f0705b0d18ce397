import * as z from 'zod/mini';
import { FIRST_VIEW_ID, firstViewSchema } from '@domain/pages/first-view';
import { connectAuth } from '@/lib/firebase/connect';

/** Long enough for the page to have opened its own listeners. */
const HANDOVER_MS = 3_000;

// Or a form's schema tries `eval`, which the CSP forbids and Firefox reports as an error.
z.config({ jitless: true });

const json = document.getElementById(FIRST_VIEW_ID)?.textContent;
const firstView = json ? firstViewSchema.parse(JSON.parse(json)) : undefined;

// Each part starts as soon as its own code is here, so a slow phone works while it downloads.
const connecting = connectAuth();
import('@/lib/firebase/firestore').catch(() => undefined); // watch.ts tries again.
void import('@/theme/app-theme');
void import('./router');
const early = import('./listen-early')
  .then(async ({ listenEarly }) => firstView && listenEarly(firstView, await connecting))
  .catch(() => undefined); // The app reports this.

void import('./mount').then(async ({ mount }) => {
  await mount(connecting, firstView);
  const stop = await early;
  if (stop) window.setTimeout(stop, HANDOVER_MS);
});

/** The member's ID token, once Auth has checked the stored session. */
export async function renewedToken(): Promise<string | undefined> {
  const auth = await connecting;
  await auth.authStateReady();
  return auth.currentUser?.getIdToken();
}
