import type { ReactNode } from 'react';
import { SITE } from '@domain/site';

/** React lifts the title into the document's head. */
export function PageTitle({ page }: { page: string }): ReactNode {
  return <title>{`${SITE.name} | ${page}`}</title>;
}
