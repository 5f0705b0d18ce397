import { createContext, use, useSyncExternalStore } from 'react';
import type { FirstView } from '@domain/first-view';

export const FirstViewContext = createContext<FirstView | undefined>(undefined);

const neverChanges = () => () => undefined;

/** The server's data, while its HTML is rendered or taken over; never for a page opened later. */
export function useFirstView(): FirstView | undefined {
  const view = use(FirstViewContext);
  return useSyncExternalStore(
    neverChanges,
    () => undefined,
    () => view,
  );
}
