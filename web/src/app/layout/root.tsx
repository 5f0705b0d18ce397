import { useEffect, useRef, type ReactNode } from 'react';
import { Outlet, ScrollRestoration, useLocation } from 'react-router';
import { useReturnToPlace } from './use-return-to-place';

/** Does for a change of page what a browser does for a new document: scroll and focus start over. */
export function Root(): ReactNode {
  const { pathname } = useLocation();
  const focusedPath = useRef(pathname);
  useReturnToPlace();

  // The global styles read both marks, and tests wait for this one.
  useEffect(() => document.documentElement.setAttribute('data-ready', ''), []);

  useEffect(() => {
    if (focusedPath.current === pathname) return;
    focusedPath.current = pathname;
    document.documentElement.setAttribute('data-moved-on', '');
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
