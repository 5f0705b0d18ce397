import { useEffect, useState } from 'react';
import type { Source } from './source';

export interface Live<Value> {
  /** Undefined while it loads, and after a failure. */
  data: Value | undefined;
  error: Error | undefined;
  /** Listens afresh. After a failure, getting back online does so too. */
  retry: () => void;
}

interface Heard<Value> {
  source: Source<Value>;
  attempt: number;
  data?: Value;
  error?: Error;
}

/**
 * Listens to a memoised source, if given one, for as long as the component is mounted. `first`
 * shows until the source that it mounted with says something.
 */
export function useLive<Value>(source: Source<Value> | null, first?: Value): Live<Value> {
  const [attempt, setAttempt] = useState(0);
  const [heard, setHeard] = useState<Heard<Value> | null>(
    source && { source, attempt, data: first },
  );
  // What an earlier source said, perhaps about another person, is never shown.
  const { data, error } = heard?.source === source && heard.attempt === attempt ? heard : {};
  const failed = error !== undefined;

  useEffect(() => {
    if (!source) return;
    if (failed) {
      const retry = (): void => setAttempt(attempt + 1);
      window.addEventListener('online', retry);
      return () => window.removeEventListener('online', retry);
    }
    return source(
      (value) => setHeard({ source, attempt, data: value }),
      (cause) => setHeard({ source, attempt, error: cause }),
    );
  }, [source, attempt, failed]);

  return { data, error, retry: () => setAttempt(attempt + 1) };
}
