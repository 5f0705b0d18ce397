import type { ReactNode } from 'react';
import { filterParams, type Filters } from '@domain/discover/filters';
import { paths } from '@/lib/paths';

interface Props {
  /** Sent along with the form's own fields. */
  filters: Partial<Filters>;
  onSubmit: () => void;
  role?: 'search';
  children: ReactNode;
}

/** A form that leads to Discover by itself until the app is there. */
export function FilterForm({ filters, onSubmit, role, children }: Props): ReactNode {
  return (
    <form
      action={paths.discover}
      role={role}
      style={role ? undefined : { display: 'contents' }}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    >
      {Array.from(filterParams(filters), ([name, value]) => (
        <input key={name} type="hidden" name={name} value={value} />
      ))}
      {children}
    </form>
  );
}
