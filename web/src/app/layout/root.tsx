import { useEffect, useRef, type ReactNode } from 'react';
import { Outlet, ScrollRestoration, useLocation } from 'react-router';
import { endEarlyBooking } from '@/features/bookings/early-booking';
import { useReturnToPlace } from './use-return-to-place';

const IDLE_WITHIN_MS = 2_000;

const mark = (name: string) => document.documentElement.setAttribute(name, '');

function whenIdle(act: () => void): void {
  // Safari has no idle callbacks.
  if ('requestIdleCallback' in window) requestIdleCallback(act, { timeout: IDLE_WITHIN_MS });
  else setTimeout(act);
}

/** Does for a change of page what a browser does for a new document: scroll and focus start over. */
export function Root(): ReactNode {
  const { pathname } = useLocation();
  const focusedPath = useRef(pathname);
  useReturnToPlace();

  useEffect(() => {
    // Tests wait for this mark. The global styles read the other two.
    mark('data-ready');
    whenIdle(() => mark('data-idle'));
  }, []);

  useEffect(() => {
    if (focusedPath.current === pathname) return;
    focusedPath.current = pathname;
    mark('data-moved-on');
    // Or the outcome of an early press would be told on a later visit, to whoever is signed in then.
    void endEarlyBooking();
    document.querySelector('main')?.focus({ preventScroll: true });
  }, [pathname]);

  return (
    <>
      <Outlet />
      {/* Every fresh load has the same key, and would take on the scroll position of the last. */}
      <ScrollRestoration getKey={(place) => place.key + place.pathname} />
    </>
  );
}
