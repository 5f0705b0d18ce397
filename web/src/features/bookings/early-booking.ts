// Book Now, from the first paint until the app knows where the member stands. This is in the first
// script, which a test keeps small: it can import types, but not React, Firebase, zod or the catalog.
import type { ReplyOf } from '@contracts/operations';
import type { ActiveStatus } from '@domain/bookings/booking';
import type { Group } from '@domain/groups/group';
import type { BodyOf } from '@/lib/api/client';
import { fetchPatiently } from '@/lib/api/fetch-patiently';

/** What has come of a press. */
export type EarlyOutcome = 'busy' | ActiveStatus | 'refused' | 'unanswered';

export interface EarlyPress {
  groupId: string;
  answer: Promise<Response>;
  /** Resolves when the button says its outcome. */
  shown: Promise<void>;
}

/** Around the button and its guests. */
const MARK = 'data-early-booking';

const listening = new AbortController();
let press: EarlyPress | undefined;

/** Whether one press books, with nothing to answer and nobody to decide. */
export function booksInOnePress(group: Group | ReplyOf<'GET /groups/{id}'>): boolean {
  const { admission, drawAt, requestCount, questions } = group;
  return admission === 'first-come' && !drawAt && !requestCount && questions.length === 0;
}

/** Only on <html>, for early-place.tsx to style by: React must find the server's HTML unchanged. */
function show(step: 'offered' | EarlyOutcome): void {
  document.documentElement.dataset.earlyStep = step;
}

async function outcomeOf(answer: Promise<Response>): Promise<EarlyOutcome> {
  try {
    const response = (await answer).clone();
    if (response.ok) return ((await response.json()) as ReplyOf<'POST /bookings'>).status;
    // After a server's error, as with no answer, the booking may have been made.
    return response.status < 500 ? 'refused' : 'unanswered';
  } catch {
    return 'unanswered';
  }
}

/** Shows the Book Now in the server's HTML, and makes it book, if the API says that they can. */
export async function offerEarlyBooking(
  token: () => Promise<string | undefined>,
  parsed: Promise<unknown>,
): Promise<void> {
  const { bookable: groupId, signedIn } = document.documentElement.dataset;
  if (!groupId || signedIn === undefined) return;

  async function call(path: string, body?: BodyOf<'POST /bookings'>): Promise<Response> {
    return fetchPatiently(`/api${path}`, {
      method: body ? 'POST' : 'GET',
      headers: { Authorization: `Bearer ${await token()}`, 'Content-Type': 'application/json' },
      body: JSON.stringify(body),
    });
  }

  if (!(await token())) return;
  const group = (await (await call(`/groups/${groupId}`)).json()) as ReplyOf<'GET /groups/{id}'>;
  await parsed;
  const place = document.querySelector(`[${MARK}]`);
  const button = place?.querySelector<HTMLButtonElement>('button:enabled');
  if (!button) return;
  const waitlist = () => button.value === 'waitlist';

  // The HTML may be a minute old, and offer a place in a group that has filled or changed since.
  const full = group.bookedCount >= group.maxMembers;
  if (!group.canBook || !booksInOnePress(group)) return;
  if ((full && !waitlist()) || listening.signal.aborted) return;

  const book = (event: MouseEvent): void => {
    if (!event.composedPath().includes(button)) return;
    // React may be listening already, and would book too.
    event.stopPropagation();
    const step = document.documentElement.dataset.earlyStep;
    if (step !== 'offered' && step !== 'refused' && step !== 'unanswered') return;
    show('busy');
    const guests = Number(place?.querySelector('select')?.value ?? 0);
    const answer = call('/bookings', { groupId, guests, waitlist: waitlist() });
    press = { groupId, answer, shown: outcomeOf(answer).then(show) };
  };
  document.addEventListener('click', book, { capture: true, signal: listening.signal });
  show('offered');
}

export function isBookingEarly(): boolean {
  return document.documentElement.dataset.earlyStep === 'busy';
}

/** Leaves the button to the app, once no press is under way. Gives the last press, one time only. */
export async function endEarlyBooking(): Promise<EarlyPress | undefined> {
  await press?.shown;
  listening.abort();
  const last = press;
  press = undefined;
  return last;
}
