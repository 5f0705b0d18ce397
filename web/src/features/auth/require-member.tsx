import { useState, type ReactNode } from 'react';
import { createPath, Navigate, Outlet, useLocation } from 'react-router';
import { useMember } from '@/lib/member';
import type { Origin } from '@/lib/origin';
import { paths } from '@/lib/paths';
import { wasForcedOut } from '@/lib/session';
import { Spinner } from '@/ui/spinner';

/** The guard of protected routes. */
export function RequireMember(): ReactNode {
  const member = useMember();
  const location = useLocation();
  const [wasAdmitted, setWasAdmitted] = useState(false);
  if (member && !wasAdmitted) setWasAdmitted(true);

  if (member === undefined) return <Spinner />;
  // Keyed, because another tab can change who is signed in.
  if (member) return <Outlet key={member.uid} />;
  // Someone who signs out here is leaving, not being turned away.
  if (wasAdmitted && !wasForcedOut()) return <Navigate to={paths.home} replace />;

  const origin: Origin = { from: createPath(location), fromPrivateRoute: true };
  return <Navigate to={paths.signIn} state={origin} replace />;
}
