import type { ReactNode } from 'react';
import type { Filters } from '@domain/discover/filters';
import { LinkButton } from '@/ui/link-button';
import { CHOSEN, discoverPath } from './address';

interface Props {
  filters: Partial<Filters>;
  /** Whether it is the likeliest to help. */
  first?: boolean;
  children: string;
}

/** A way out of a page without dates: a link to other filters. */
export function Offer({ filters, first, children }: Props): ReactNode {
  return (
    <LinkButton
      to={discoverPath(filters)}
      state={CHOSEN}
      variant={first ? 'contained' : 'outlined'}
    >
      {children}
    </LinkButton>
  );
}
