import { useLayoutEffect } from 'react';
import { NavigationType, useLocation, useNavigation, useNavigationType } from 'react-router';

const PATIENCE_MS = 10_000;
const OWN_MOVES = ['wheel', 'pointerdown', 'keydown'];

/** How far each entry of the history was scrolled. */
const places = new Map<string, number>();

/** Scrolls to `top` as the page grows, until it is there or the visitor moves. Returns what stops it. */
function scrollWhenThere(top: number): () => void {
  // Or the browser would hold on to the footer as further pages of the list arrive above it.
  document.body.style.overflowAnchor = 'none';
  const growth = new ResizeObserver(() => {
    window.scrollTo({ top });
    if (Math.abs(window.scrollY - top) < 1) growth.disconnect();
  });
  const timer = window.setTimeout(stop, PATIENCE_MS);
  function stop(): void {
    growth.disconnect();
    document.body.style.overflowAnchor = '';
    window.clearTimeout(timer);
    for (const move of OWN_MOVES) window.removeEventListener(move, stop);
  }
  growth.observe(document.body);
  for (const move of OWN_MOVES) window.addEventListener(move, stop, { passive: true });
  return stop;
}

/** The router restores the scroll position once, when a list is still too short to reach it. */
export function useReturnToPlace(): void {
  const { key } = useLocation();
  const returning = useNavigationType() === NavigationType.Pop;
  // The next page's spinner shortens this one, which is no scrolling to remember.
  const leaving = useNavigation().state !== 'idle';

  useLayoutEffect(() => {
    const top = returning ? places.get(key) : undefined;
    return top ? scrollWhenThere(top) : undefined;
  }, [key, returning]);

  useLayoutEffect(() => {
    if (leaving) return;
    const remember = (): void => void places.set(key, window.scrollY);
    window.addEventListener('scroll', remember, { passive: true });
    return () => window.removeEventListener('scroll', remember);
  }, [key, leaving]);
}
