import { useRef, useState } from 'react';

export interface Action<Args extends unknown[]> {
  run: (...args: Args) => void;
  busy: boolean;
}

/** Runs `act`, which reports its own failures, at most once at a time: a double click is one. */
export function useAction<Args extends unknown[]>(
  act: (...args: Args) => Promise<void>,
): Action<Args> {
  const running = useRef(false);
  const [busy, setBusy] = useState(false);

  function run(...args: Args): void {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    void act(...args).finally(() => {
      running.current = false;
      setBusy(false);
    });
  }

  return { run, busy };
}
