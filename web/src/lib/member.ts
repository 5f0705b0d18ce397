import { useSyncExternalStore } from 'react';

/** Whoever is signed in. */
export interface Member {
  uid: string;
  displayName: string | null;
  email: string | null;
  photoURL: string | null;
  emailVerified: boolean;
}

// Not a context: a change to one makes React take over all of a server's HTML at once.
let current: Member | null | undefined;
const listeners = new Set<() => void>();

export function setMember(member: Member | null): void {
  current = member;
  for (const listener of listeners) listener();
}

function subscribe(onChange: () => void): () => void {
  listeners.add(onChange);
  return () => listeners.delete(onChange);
}

/** Null for a visitor; undefined until it is known which. */
export function useMember(): Member | null | undefined {
  return useSyncExternalStore(
    subscribe,
    () => current,
    () => undefined,
  );
}

/** For what is only ever shown behind the sign-in guard. */
export function useSignedInMember(): Member {
  const member = useMember();
  if (!member) throw new Error('This page needs a signed-in member: put it behind RequireMember.');
  return member;
}
