import { createPath, useLocation } from 'react-router';
import * as z from 'zod/mini';
import { isSitePath } from '@domain/pages/site-path';
import { paths } from './paths';

const originSchema = z.object({
  /** Where to go once signed in. */
  from: z.optional(z.string()),
  /** Whether the guard sent the visitor here. */
  fromPrivateRoute: z.optional(z.boolean()),
  /** What was typed on the page before. */
  email: z.optional(z.string()),
});

/** The history state that the sign-in, sign-up and password pages hand to each other. */
export type Origin = z.infer<typeof originSchema>;

/** The way back in a query, for a link that has no history state. Anyone can write such a link. */
export function originInQuery(search: string): string {
  const from = new URLSearchParams(search).get('from') ?? '';
  return isSitePath(from) ? from : paths.home;
}

export function useOrigin(): Origin & { from: string } {
  const location = useLocation();
  const origin = originSchema.safeParse(location.state).data;
  return { ...origin, from: origin?.from ?? originInQuery(location.search) };
}

const ON_THE_WAY_IN: string[] = [
  paths.signIn,
  paths.signUp,
  paths.forgotPassword,
  paths.accountAction,
];

/** For a link to Sign In: back to this page, unless it is itself a step of signing in. */
export function useWayBack(): Origin {
  const location = useLocation();
  const { from } = useOrigin();
  return { from: ON_THE_WAY_IN.includes(location.pathname) ? from : createPath(location) };
}
