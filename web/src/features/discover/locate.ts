import { useEffect, useRef, useState } from 'react';
import { roundPoint, type Point } from '@domain/cities/city';
import { MINUTE } from '@domain/time/instant';

const UNLOCATED = ['denied', 'unavailable', 'timeout'] as const;

/** Why there is no position. */
export type Unlocated = (typeof UNLOCATED)[number];

/** A rough and recent position will do, and comes at once. */
const OPTIONS: PositionOptions = { timeout: 10_000, maximumAge: 10 * MINUTE };

/** The browser's own timeout does not run while it asks for permission, which may go unanswered. */
const PATIENCE_MS = 30_000;

/** The device's position, rounded here so that no other code ever holds the precise one. */
export function locate(): Promise<Point | Unlocated> {
  if (!('geolocation' in navigator)) return Promise.resolve('unavailable');
  return new Promise((resolve) => {
    setTimeout(resolve, PATIENCE_MS, 'timeout');
    navigator.geolocation.getCurrentPosition(
      ({ coords }) => resolve(roundPoint({ lat: coords.latitude, lng: coords.longitude })),
      // The browser numbers its reasons from 1, in this order.
      ({ code }) => resolve(UNLOCATED[code - 1] ?? 'unavailable'),
      OPTIONS,
    );
  });
}

export interface Locator {
  locating: boolean;
  start: () => void;
  /** Ignores the answer, for someone who has chosen a place meanwhile. */
  cancel: () => void;
}

/** An answer can take as long as a permission does, so it goes to the latest `onAnswer`, if any. */
export function useLocator(onAnswer: (answer: Point | Unlocated) => void): Locator {
  const [locating, setLocating] = useState(false);
  const latest = useRef(onAnswer);
  useEffect(() => {
    latest.current = onAnswer;
  });
  useEffect(() => {
    if (!locating) return;
    let wanted = true;
    void locate().then((answer) => {
      if (!wanted) return;
      setLocating(false);
      latest.current(answer);
    });
    return () => {
      wanted = false;
    };
  }, [locating]);
  return { locating, start: () => setLocating(true), cancel: () => setLocating(false) };
}
