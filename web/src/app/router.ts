import { createBrowserRouter, type DataRouter } from 'react-router';
import { routes } from './routes';

/** Making it loads the first page's code, which need not wait for React's. */
export const router: DataRouter = createBrowserRouter(routes);

/** Resolves once the code of the first page is there. */
export const firstPageLoaded: Promise<void> = new Promise((resolve) => {
  if (router.state.initialized) resolve();
  router.subscribe(({ initialized }) => {
    if (initialized) resolve();
  });
});
