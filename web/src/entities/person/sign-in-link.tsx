import type { ComponentProps, ReactNode } from 'react';
import { createPath, useLocation } from 'react-router';
import { paths } from '@/lib/paths';
import { useHydrated } from '@/lib/use-hydrated';
import { LinkButton } from '@/ui/link-button';

/** To Sign In and back. Until the app runs there is no history state, so the address says where from. */
export function SignInLink({
  anchor,
  ...props
}: Omit<ComponentProps<typeof LinkButton>, 'to' | 'state'> & { anchor?: string }): ReactNode {
  const { pathname, search } = useLocation();
  const from = createPath({ pathname, search, hash: anchor });
  const query = useHydrated() ? '' : `?from=${encodeURIComponent(from)}`;
  return <LinkButton {...props} to={paths.signIn + query} state={{ from }} />;
}
