import { createContext, use } from 'react';
import type { FirstView } from '@domain/pages/first-view';
import { useHydrated } from './use-hydrated';

export const FirstViewContext = createContext<FirstView | undefined>(undefined);

/** The server's data, while its HTML is rendered or taken over; never for a page opened later. */
export function useFirstView(): FirstView | undefined {
  const view = use(FirstViewContext);
  return useHydrated() ? undefined : view;
}
