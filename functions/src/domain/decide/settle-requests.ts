/** What becomes of the requests that no organiser answers. */
import { ended, isRequest, type Booking, type Placing } from '../bookings/booking';
import { drawOrder, type Entrant } from '../bookings/draw-order';
import { countsForTurns } from '../bookings/turns';
import { isSettlingDue } from '../groups/admission';
import { isUpcoming, placesLeft, type Group } from '../groups/group';
import { LIMITS } from '../limits';
import { inTurn, type CommandResult, type GroupState } from './commands';
import { saveBooking, seatedOrWaiting, withTurn, type Unsaved } from './places';

/** A thousand of the largest would not fit production's 10 MiB a transaction. */
const AT_ONCE = 200;

type Draw = NonNullable<Group['draw']>;

function placed(state: GroupState, request: Booking, now: Date): Unsaved & { status: Placing } {
  const booking = seatedOrWaiting(state, request, now);
  const lineIsFull = state.line.parties.length >= LIMITS.waitingParties;
  if (booking.status === 'booked' || !lineIsFull) return booking;
  return { ...request, status: 'turned-away', ticket: null };
}

function placeEntrant(start: GroupState, entrant: Entrant, draw: Draw, now: Date): CommandResult {
  const { booking: request, missed } = entrant;
  const rank = (start.group.draw?.settled ?? 0) + 1;
  const booking = placed(start, request, now);
  const fared = { rank, missed, left: placesLeft(start.group), result: booking.status };
  let state: GroupState = { ...start, group: { ...start.group, draw: { ...draw, settled: rank } } };
  if (booking.status !== 'booked') state = withTurn(state, booking, { at: now, placed: false });
  return saveBooking(
    state,
    { ...booking, draw: { ...fared, rebooked: false } },
    {
      kind: 'drawn',
      ...fared,
      entrants: draw.entrants,
      maxMembers: state.group.maxMembers,
      counts: countsForTurns(state.group),
    },
  );
}

function placeInOrder(state: GroupState, request: Booking, now: Date): CommandResult {
  const booking = placed(state, request, now);
  return saveBooking(state, booking, { kind: booking.status, places: booking.places });
}

/**
 * Settles the next requests, if that is due: those in the draw by its order, then the others as they
 * came. After the start they lapse. The seed is stored with the first step, and so holds for the rest.
 */
export function settleRequests(start: GroupState, now: Date): CommandResult | null {
  const { group, seed } = start;
  if (seed === null || !isSettlingDue(group, now)) return null;
  const requests = [...start.bookings.values()]
    .filter(isRequest)
    .sort((first, second) => first.bookedAt.getTime() - second.bookedAt.getTime());
  if (requests.length === 0 && group.drawAt === null) return null;
  // Without the seed, no further step goes into this transaction.
  const from = (draw: Draw | null): CommandResult => ({
    state: { ...start, seed: null, group: { ...group, draw, drawAt: null } },
    events: [],
  });

  if (!isUpcoming(group, now)) {
    return inTurn(from(group.draw), requests.slice(0, AT_ONCE), (state, request) =>
      saveBooking(state, ended(request, 'lapsed'), { kind: 'lapsed' }),
    );
  }

  const at = group.draw?.at ?? group.drawAt;
  const entered = requests.filter(({ bookedAt }) => at !== null && bookedAt <= at);
  const draw = group.draw ?? (at && { at, seed, entrants: entered.length, settled: 0 });
  const drawn = draw
    ? inTurn(
        from(draw),
        drawOrder(entered, start.turns, draw.seed).slice(0, AT_ONCE),
        (state, one) => placeEntrant(state, one, draw, now),
      )
    : from(null);
  return inTurn(drawn, requests.slice(entered.length, AT_ONCE), (state, request) =>
    placeInOrder(state, request, now),
  );
}
