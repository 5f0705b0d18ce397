import Link from '@mui/material/Link';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { Link as RouterLink } from 'react-router';
import { useOrigin, type Origin } from '@/lib/origin';

/** A link between the account forms, which carries the way back and the typed address along. */
export function OriginLink({ to, children }: { to: string; children: ReactNode }): ReactNode {
  const { from } = useOrigin();
  const email = useWatch<{ email: string }, 'email'>({ name: 'email' });
  return (
    <Link component={RouterLink} to={to} state={{ from, email } satisfies Origin}>
      {children}
    </Link>
  );
}
