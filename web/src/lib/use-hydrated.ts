import { useSyncExternalStore } from 'react';

const neverChanges = () => () => undefined;

/** False while a server renders its HTML, the same for everyone, and while that is taken over. */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );
}
