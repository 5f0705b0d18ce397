import { dequal } from 'dequal';
import { placesLeft } from '../groups/group';
import { LIMITS } from '../limits';
import { mustBeAllowed } from '../permissions';
import { addTime, MINUTE } from '../time/instant';
import type { CommandOf, CommandResult, GroupState } from './commands';
import {
  mustAllowGuests,
  mustBeToCome,
  mustHaveOpened,
  mustHaveRoomForRequest,
  mustHaveRoomInLine,
} from './guards';
import { canHold, withMailHolds, withoutMailHolds } from './mail-holds';
import { takesRequests } from '../groups/admission';

/** What a visitor's mailed link does to a group. It never looks at who has an account or a booking. */

export function holdByMail(
  state: GroupState,
  { linkId, addressHash, guests }: CommandOf<'hold-by-mail'>,
  now: Date,
): CommandResult {
  const { group } = state;
  mustBeAllowed(null, 'see', group);
  mustBeToCome(group, now);
  mustHaveOpened(group, now);
  mustAllowGuests(group, guests);

  const before = state.mailHolds.holds;
  const own = before.find((hold) => hold.linkId === linkId);
  const others = before.filter((hold) => hold !== own);
  const places = 1 + guests;
  if (takesRequests(group)) mustHaveRoomForRequest(group);
  else if (places > placesLeft(group) + (own?.places ?? 0)) mustHaveRoomInLine(state);

  const halfHourOn = addTime(now, LIMITS.mailHoldMinutes * MINUTE);
  // Asking again keeps the first deadline, or a hold could be kept from the line for good.
  const until = own?.until ?? (halfHourOn < group.startsAt ? halfHourOn : group.startsAt);
  const wanted = { ...own, linkId, addressHash, places, until };
  const withIt = own ? before.map((hold) => (hold === own ? wanted : hold)) : [...before, wanted];
  // An address has one hold, which nobody else's request may change.
  const granted =
    canHold(group, withIt) && others.every((hold) => hold.addressHash !== addressHash);
  const holds = granted ? withIt : others;
  return { state: dequal(holds, before) ? state : withMailHolds(state, holds), events: [] };
}

export function dropMailHold(
  state: GroupState,
  { addressHash }: CommandOf<'drop-mail-hold'>,
): CommandResult {
  return { state: withoutMailHolds(state, (hold) => hold.addressHash === addressHash), events: [] };
}
