import * as z from 'zod';
import { profileInput } from '../domain/people/profile-input';
import type { Contracts } from './contract';

export const profileContracts = {
  'POST /users': {
    summary: 'Store my profile, and show it on my groups and bookings',
    caller: 'required',
    body: profileInput,
    replies: { 200: 'The profile as stored. The e-mail address stays with Firebase Auth alone.' },
    reply: z.strictObject({ displayName: z.string(), photoURL: z.string() }),
  },
} satisfies Contracts;
