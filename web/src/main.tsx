import { StrictMode } from 'react';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { createBrowserRouter, type DataRouter } from 'react-router';
import { RouterProvider } from 'react-router/dom';
import { FIRST_VIEW_ID, firstViewSchema } from '@domain/first-view';
import { App } from '@/app/app';
import { ErrorScreen } from '@/app/error-screen';
import { routes } from '@/app/routes';
import { connectFirebase } from '@/lib/firebase/connect';
import { FirebaseProvider } from '@/lib/firebase/firebase-provider';
import { AppTheme } from '@/theme/app-theme';

/** Resolves once the code of the first page is there. */
function loaded(router: DataRouter): Promise<void> {
  return new Promise((resolve) => {
    if (router.state.initialized) resolve();
    router.subscribe(({ initialized }) => {
      if (initialized) resolve();
    });
  });
}

async function start(container: HTMLElement): Promise<void> {
  const json = document.getElementById(FIRST_VIEW_ID)?.textContent;
  const firstView = json ? firstViewSchema.parse(JSON.parse(json)) : undefined;
  const router = createBrowserRouter(routes);
  // The server's HTML stays as it is until the app can render the very same.
  const [firebase] = await Promise.all([connectFirebase(), firstView && loaded(router)]);

  const app = (
    <StrictMode>
      <FirebaseProvider firebase={firebase}>
        <App firstView={firstView}>
          <RouterProvider router={router} />
        </App>
      </FirebaseProvider>
    </StrictMode>
  );
  if (firstView && !router.state.errors) hydrateRoot(container, app);
  else createRoot(container).render(app);
}

const root = document.getElementById('root');
if (!root) throw new Error('index.html has no #root.');

start(root).catch((error: unknown) => {
  console.error(error);
  createRoot(root).render(
    <AppTheme>
      <ErrorScreen />
    </AppTheme>,
  );
});
