import type { ReactNode } from 'react';
import { Outlet, useNavigation } from 'react-router';
import { Spinner } from '@/ui/spinner';

/** The page of the current route, or a spinner while the next one's code loads. */
export function CurrentPage(): ReactNode {
  return useNavigation().state === 'loading' ? <Spinner /> : <Outlet />;
}
