import * as z from 'zod';
import { profileInput } from '../../domain/people/profile-input';
import { mustBeOwnEmail } from '../../platform/auth/authenticate';
import { ownEmail } from '../../platform/http/paging';
import { route, type Route } from '../../platform/http/route';
import { overview, overviewReply } from '../overview/overview';
import type { Profile } from '../../platform/auth/profile';
import { saveProfile } from './save-profile';

export const userRoutes: Route[] = [
  route({
    method: 'get',
    path: '/overview',
    summary: 'Count my groups and bookings',
    caller: 'required',
    query: ownEmail,
    replies: { 200: 'The two counts.' },
    reply: overviewReply,
    async handle({ caller, query }, { db, now }) {
      mustBeOwnEmail(caller, query.email);
      return { body: await overview(db, caller.uid, now()) };
    },
  }),

  route({
    method: 'post',
    path: '/users',
    summary: 'Store my profile, and show it on my groups and bookings',
    caller: 'required',
    body: profileInput,
    replies: { 200: 'The profile as stored. The e-mail address stays with Firebase Auth alone.' },
    reply: z.strictObject({ displayName: z.string(), photoURL: z.string() }),
    async handle({ caller, body }, services) {
      // A client that repeats its token's profile may be behind a change that was made elsewhere.
      const wanted = (field: keyof Profile, sent: string | null | undefined) =>
        sent && sent !== caller.inToken[field] ? sent : caller[field];
      const [name, photo] = [wanted('name', body.displayName), wanted('photo', body.photoURL)];
      await saveProfile(services, caller, { name, photo });
      return { body: { displayName: name, photoURL: photo } };
    },
  }),
];
