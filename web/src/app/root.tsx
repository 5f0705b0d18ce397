import { useEffect, useRef, type ReactNode } from 'react';
import { Outlet, ScrollRestoration, useLocation } from 'react-router';

/** Does for a change of page what a browser does for a new document: scroll and focus start over. */
export function Root(): ReactNode {
  const { pathname } = useLocation();
  const focusedPath = useRef(pathname);

  // Tells tests and benchmarks that the server's HTML has come alive.
  useEffect(() => document.documentElement.setAttribute('data-ready', ''), []);

  useEffect(() => {
    if (focusedPath.current === pathname) return;
    focusedPath.current = pathname;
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
