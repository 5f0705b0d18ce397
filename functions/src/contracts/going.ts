import * as z from 'zod';
import type { Contracts } from './contract';
import { ownPaging } from './parameters';

export const goingContracts = {
  'GET /groups/{id}/going': {
    summary: "Who is going, for those booked or waiting, the organisers and the club's members",
    caller: 'required',
    query: ownPaging.omit({ email: true }),
    replies: { 200: 'Those who hold a place and are shown, in the order that they got it.' },
    reply: z.array(z.strictObject({ userName: z.string(), userPhoto: z.string() })),
  },
} satisfies Contracts;
