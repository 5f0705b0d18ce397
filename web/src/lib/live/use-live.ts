import { useEffect, useState } from 'react';
import type { Source } from './source';

export interface Live<Value> {
  /** Undefined while it loads, and after a failure. */
  data: Value | undefined;
  error: Error | undefined;
  retry: () => void;
}

interface Heard<Value> {
  source: Source<Value>;
  data?: Value;
  error?: Error;
}

/** Listens to a memoised source, if given one, for as long as the component is mounted. */
export function useLive<Value>(source: Source<Value> | null): Live<Value> {
  const [heard, setHeard] = useState<Heard<Value> | null>(null);
  // What an earlier source said, perhaps about another person, is never shown.
  const { data, error } = heard?.source === source ? heard : {};
  const failed = error !== undefined;

  useEffect(() => {
    if (!source) return;
    if (failed) {
      const retry = (): void => setHeard(null);
      window.addEventListener('online', retry);
      return () => window.removeEventListener('online', retry);
    }
    return source(
      (value) => setHeard({ source, data: value }),
      (cause) => setHeard({ source, error: cause }),
    );
  }, [source, failed]);

  return { data, error, retry: () => setHeard(null) };
}
