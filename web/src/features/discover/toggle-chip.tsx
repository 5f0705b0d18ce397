import type { ReactNode } from 'react';
import type { Filters } from '@domain/discover/filters';
import { useShowFilters } from './address';
import { Chip } from './chip';
import { FilterForm } from './filter-form';

interface Props {
  on: boolean;
  /** The filters after a press. */
  leadsTo: Filters;
  children: string;
}

export function ToggleChip({ on, leadsTo, children }: Props): ReactNode {
  const show = useShowFilters();
  return (
    <FilterForm filters={leadsTo} onSubmit={() => show(leadsTo)}>
      <Chip aria-pressed={on}>{children}</Chip>
    </FilterForm>
  );
}
