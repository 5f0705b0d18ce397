import { FIRST_VIEW_ID, firstViewSchema } from '@domain/first-view';
import { listenEarly } from '@/app/listen-early';
import { connectFirebase } from '@/lib/firebase/connect';

/** Long enough for the page to have opened its own listeners. */
const HANDOVER_MS = 3_000;

// Firebase comes first and alone, so that it signs in and connects while the app is still loading.
const json = document.getElementById(FIRST_VIEW_ID)?.textContent;
const firstView = json ? firstViewSchema.parse(JSON.parse(json)) : undefined;
const firebase = connectFirebase();
const early = firebase.then(
  (connected) => firstView && listenEarly(connected, firstView),
  () => undefined, // The app reports this.
);

void import('@/app/mount').then(async ({ mount }) => {
  await mount(firebase, firstView);
  const stop = await early;
  if (stop) window.setTimeout(stop, HANDOVER_MS);
});
