import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Booking } from './booking';
import { missedInARow, type Draws } from './turns';

export interface Entrant {
  booking: Booking;
  missed: number;
}

/** Those who have missed the most draws in a row first, and ties by lot. docs/organisers.md gives the recipe. */
export function drawOrder(
  requests: readonly Booking[],
  turns: ReadonlyMap<string, Draws>,
  seed: string,
): Entrant[] {
  return requests
    .map((booking) => ({
      booking,
      missed: missedInARow(turns.get(booking.userId)),
      lot: bytesToHex(sha256(utf8ToBytes(`${seed}:${booking.userId}`))),
    }))
    .sort((first, second) => second.missed - first.missed || (first.lot < second.lot ? -1 : 1));
}
