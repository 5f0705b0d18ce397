// The first script. It is small, so that a member can book long before the app has arrived.
import { offerEarlyBooking } from '@/features/bookings/early-booking';
import { storedToken } from '@/lib/firebase/stored-token';

/** The longest that the app waits: a hidden tab never paints, and the API may be slow. */
const PATIENCE_MS = 1_000;

/** This script does not wait for the HTML, so that it can ask the API meanwhile. */
const parsed = new Promise<unknown>((resolve) => {
  if (document.readyState !== 'loading') resolve(undefined);
  document.addEventListener('DOMContentLoaded', resolve);
});

const startApp = () => parsed.then(() => import('@/app/start'));

const token = async () => storedToken() ?? (await startApp()).renewedToken();

/** The first formatter loads the browser's calendars. That is slow, and the app is still on its way. */
function prepareDates(): void {
  new Intl.DateTimeFormat('en-US', { timeZone: 'UTC' }).format();
}

const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

/** A group's page holds back the tags that ask for the app's scripts. */
function release(id: string): void {
  const tags = document.querySelector<HTMLTemplateElement>(`template#${id}`);
  if (tags) document.head.append(tags.content);
}

void parsed
  .then(() => release('after-html'))
  .then(painted)
  .then(() => release('after-paint'));

// Starting the app keeps a slow phone too busy to show the page or the offer, so those come first.
const shown = offerEarlyBooking(token, parsed)
  .catch(() => undefined) // Book Now then comes with the app.
  .then(() => parsed)
  .then(painted)
  .then(prepareDates);
const waited = parsed.then(() => new Promise((resolve) => setTimeout(resolve, PATIENCE_MS)));
void Promise.race([shown, waited]).then(startApp);
