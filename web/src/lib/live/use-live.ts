import { useEffect, useState } from 'react';
import type { Observable } from 'rxjs';
import { useRetryWhenOnline } from '@/lib/connection';

/** What a listener or a request has to show. */
export interface Live<Value> {
  /** Undefined while it loads, and after a failure. */
  data: Value | undefined;
  error: Error | undefined;
  /** Starts afresh. After a failure, getting back online does so too. */
  retry: () => void;
}

interface Heard<Value> {
  source: Observable<Value>;
  attempt: number;
  data?: Value;
  error?: Error;
}

/**
 * Listens to a memoised source, if given one, for as long as the component is mounted. `initial`
 * shows until the source that it mounted with says something.
 */
export function useLive<Value>(source: Observable<Value> | null, initial?: Value): Live<Value> {
  const [attempt, setAttempt] = useState(0);
  const [heard, setHeard] = useState<Heard<Value> | null>(
    source && { source, attempt, data: initial },
  );
  // What an earlier source said, perhaps about another person, is never shown.
  const { data, error } = heard?.source === source && heard.attempt === attempt ? heard : {};
  const failed = error !== undefined;
  const retry = (): void => setAttempt(attempt + 1);
  useRetryWhenOnline(failed, retry);

  useEffect(() => {
    if (!source || failed) return;
    const subscription = source.subscribe({
      next: (value) => setHeard({ source, attempt, data: value }),
      error: (cause: Error) => setHeard({ source, attempt, error: cause }),
    });
    return () => subscription.unsubscribe();
  }, [source, attempt, failed]);

  return { data, error, retry };
}

/** Data that is made from several parts. It fails with any of them, and a retry restarts them all. */
export function combineLive<Value>(data: Value | undefined, parts: Live<unknown>[]): Live<Value> {
  const error = parts.find((part) => part.error)?.error;
  return {
    data: error ? undefined : data,
    error,
    retry: () => parts.forEach((part) => part.retry()),
  };
}
