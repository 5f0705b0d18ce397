import { createContext, use, useEffect, type Context } from 'react';

interface Hold {
  /** Why the form cannot be submitted yet. */
  reason: string | null;
  setReason: (reason: string | null) => void;
}

export const HoldContext: Context<Hold | null> = createContext<Hold | null>(null);

/** Keeps the enclosing Form from being submitted, for as long as there is a reason. */
export function useHoldSubmit(reason: string | null): void {
  const setReason = use(HoldContext)?.setReason;
  useEffect(() => {
    setReason?.(reason);
    return () => setReason?.(null);
  }, [reason, setReason]);
}
