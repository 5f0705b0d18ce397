import { useRef, useState } from 'react';
import { toastFailure } from './toast-failure';

export interface Action<Args extends unknown[]> {
  run: (...args: Args) => void;
  busy: boolean;
}

/**
 * Runs `act` at most once at a time: a double click is one. If it throws, `failed` is the headline
 * of a toast that gives the cause, or else deals with the error itself.
 */
export function useAction<Args extends unknown[]>(
  act: (...args: Args) => Promise<void>,
  failed: string | ((error: unknown) => void),
): Action<Args> {
  const running = useRef(false);
  const [busy, setBusy] = useState(false);

  function run(...args: Args): void {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    void act(...args)
      .catch((error: unknown) =>
        typeof failed === 'string' ? toastFailure(failed, error) : failed(error),
      )
      .finally(() => {
        running.current = false;
        setBusy(false);
      });
  }

  return { run, busy };
}
