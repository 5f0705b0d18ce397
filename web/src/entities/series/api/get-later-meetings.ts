import { useMemo } from 'react';
import * as z from 'zod/mini';
import { useApi } from '@/lib/api/use-api';
import { once } from '@/lib/live/source';
import { useLive, type Live } from '@/lib/live/use-live';

const laterSchema = z.object({
  meetings: z.array(
    z.object({
      _id: z.string(),
      startsAt: z.coerce.date(),
      timeZone: z.string(),
      status: z.enum(['upcoming', 'happening', 'done', 'called-off']),
      movedByHand: z.boolean(),
      differs: z.array(z.string()),
    }),
  ),
  people: z.number(),
  morePeople: z.boolean(),
});

export type Later = z.infer<typeof laterSchema>;

export type LaterMeeting = Later['meetings'][number];

/** What a change to "this and all later ones" would reach. It is asked afresh each time `wanted` turns true. */
export function useLater(
  groupId: string,
  change: 'edit' | 'call-off' | 'delete',
  wanted: boolean,
): Live<Later> {
  const api = useApi();
  const path = `/groups/${groupId}/later?change=${change}`;
  return useLive(
    useMemo(
      () => (wanted ? once(async () => laterSchema.parse(await api('GET', path))) : null),
      [api, path, wanted],
    ),
  );
}
