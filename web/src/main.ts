// The first script. It is small, so that a member can book long before the app has arrived.
import { offerEarlyBooking } from '@/features/bookings/early-booking';
import { storedToken } from '@/lib/firebase/stored-token';

/** How long the app may wait for the offer, which a slow phone could not show while starting it. */
const PATIENCE_MS = 1_000;

const startApp = () => import('@/app/start');

const token = async () => storedToken() ?? (await startApp()).renewedToken();

// Without the offer, Book Now comes with the app.
const offered = offerEarlyBooking(token).catch(() => undefined);
const waited = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
void Promise.race([offered, waited]).then(startApp);
