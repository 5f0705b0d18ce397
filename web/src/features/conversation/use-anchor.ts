import { useEffect, type RefObject } from 'react';
import { useLocation } from 'react-router';

const PATIENCE_MS = 10_000;
const OWN_MOVES = ['wheel', 'pointerdown', 'keydown'];

/** The entries of the history that have had their scroll. After Back, the reader's own place counts. */
const served = new Set<string>();

/**
 * Whether the address names this element. If so it is scrolled to, and kept there while the parts
 * around it load, until the reader moves.
 */
export function useAnchor(element: RefObject<HTMLElement | null>, id: string): boolean {
  const { hash, key } = useLocation();
  const isAnchor = hash === `#${id}`;

  useEffect(() => {
    if (!isAnchor || served.has(key)) return undefined;
    element.current?.focus({ preventScroll: true });
    const growth = new ResizeObserver(() => element.current?.scrollIntoView());
    const timer = window.setTimeout(finish, PATIENCE_MS);
    function stop(): void {
      growth.disconnect();
      window.clearTimeout(timer);
      for (const move of OWN_MOVES) window.removeEventListener(move, finish);
    }
    function finish(): void {
      served.add(key);
      stop();
    }
    growth.observe(document.body);
    for (const move of OWN_MOVES) window.addEventListener(move, finish, { passive: true });
    return stop;
  }, [element, isAnchor, key]);

  return isAnchor;
}
