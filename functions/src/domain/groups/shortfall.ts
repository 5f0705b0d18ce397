import * as z from 'zod/mini';
import type { Translate } from '../language/messages';

/** How a group missed its minimum. It is stored beside the English reason, for readers of other languages. */
export const shortfallSchema = z.object({
  counted: z.enum(['booked', 'asked', 'admitted']),
  minimum: z.number(),
  booked: z.number(),
});

export type Shortfall = z.infer<typeof shortfallSchema>;

export function describeShortfall({ counted, ...counts }: Shortfall, t: Translate): string {
  return t(`minimumMissed.${counted}`, counts);
}

/** Why a group is called off: its shortfall, or else its organiser's words. */
export function calledOffReason(
  {
    calledOffReason: reason,
    shortfall,
  }: { calledOffReason: string; shortfall?: Shortfall | undefined },
  t: Translate,
): string {
  return shortfall ? describeShortfall(shortfall, t) : reason;
}
