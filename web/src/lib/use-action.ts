import { useMutation } from '@tanstack/react-query';
import { useRef } from 'react';
import { toastFailure } from './toast-failure';

export interface ActionRunner<Args extends unknown[]> {
  run: (...args: Args) => void;
  busy: boolean;
}

/**
 * A mutation that runs at most once at a time: a double click is one. If `act` throws, `failed` is
 * the headline of a toast that gives the cause, or else deals with the error itself.
 */
export function useAction<Args extends unknown[]>(
  act: (...args: Args) => Promise<void>,
  failed: string | ((error: unknown) => void),
): ActionRunner<Args> {
  // `isPending` changes only with the next render, which the second click may not wait for.
  const running = useRef(false);
  const { mutate, isPending } = useMutation({
    mutationFn: (call: () => Promise<void>) => call(),
    onError: (error) => (typeof failed === 'string' ? toastFailure(failed, error) : failed(error)),
    onSettled: () => {
      running.current = false;
    },
  });

  function run(...args: Args): void {
    if (running.current) return;
    running.current = true;
    mutate(() => act(...args));
  }

  return { run, busy: isPending };
}
