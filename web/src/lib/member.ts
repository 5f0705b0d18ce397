import { createContext, use } from 'react';

/** Whoever is signed in. */
export interface Member {
  uid: string;
  displayName: string | null;
  email: string | null;
  photoURL: string | null;
  emailVerified: boolean;
}

export const MemberContext = createContext<Member | null | undefined>(undefined);

/** Null for a visitor; undefined until it is known which. */
export function useMember(): Member | null | undefined {
  return use(MemberContext);
}

/** For what is only ever shown behind the sign-in guard. */
export function useSignedInMember(): Member {
  const member = useMember();
  if (!member) throw new Error('This page needs a signed-in member: put it behind RequireMember.');
  return member;
}
