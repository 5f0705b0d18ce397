import * as z from 'zod/mini';
import { listEntry } from '../storage/list-entry';

/** `groups/{id}/waitlist/line`: first in line first. Anyone may read it, so it names nobody. */
export const waitingLineSchema = z.object({
  parties: z.array(listEntry({ ticket: z.number(), places: z.number() })),
});

export type WaitingLine = z.infer<typeof waitingLineSchema>;

export const EMPTY_LINE: WaitingLine = { parties: [] };

/** 1 for the first in line; null if the ticket is not in it. */
export function positionInLine(line: WaitingLine, ticket: number | null): number | null {
  const index = line.parties.findIndex((party) => party.ticket === ticket);
  return index < 0 ? null : index + 1;
}
