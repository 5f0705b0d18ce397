import { startTransition, StrictMode } from 'react';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { createBrowserRouter, type DataRouter } from 'react-router';
import { RouterProvider } from 'react-router/dom';
import { chooseLanguage } from '@domain/language/choose-language';
import type { FirstView } from '@domain/pages/first-view';
import type { Firebase } from '@/lib/firebase/connect';
import { FirebaseProvider } from '@/lib/firebase/firebase-provider';
import { LanguageContext } from '@/locales/use-language';
import { AppTheme } from '@/theme/app-theme';
import { App } from './app';
import { ErrorScreen } from './layout/error-screen';
import { routes } from './routes';

/** Resolves once the code of the first page is there. */
function loaded(router: DataRouter): Promise<void> {
  return new Promise((resolve) => {
    if (router.state.initialized) resolve();
    router.subscribe(({ initialized }) => {
      if (initialized) resolve();
    });
  });
}

/** A page that the server has written is taken over in the same language. */
const languageOf = (firstView?: FirstView) =>
  chooseLanguage(firstView ? [firstView.locale] : navigator.languages);

async function start(container: HTMLElement, connecting: Promise<Firebase>, firstView?: FirstView) {
  const router = createBrowserRouter(routes);
  // The server's HTML stays as it is until the app can render the very same.
  const [firebase] = await Promise.all([connecting, firstView && loaded(router)]);

  const app = (
    <StrictMode>
      <FirebaseProvider firebase={firebase}>
        <App firstView={firstView} language={languageOf(firstView)}>
          <RouterProvider router={router} />
        </App>
      </FirebaseProvider>
    </StrictMode>
  );
  // As a transition it yields, so Firestore's connection goes on opening meanwhile.
  if (firstView && !router.state.errors) startTransition(() => void hydrateRoot(container, app));
  else createRoot(container).render(app);
}

/** Takes over the server's HTML, or renders from nothing if there is none. */
export async function mount(firebase: Promise<Firebase>, firstView?: FirstView): Promise<void> {
  const root = document.getElementById('root');
  if (!root) throw new Error('index.html has no #root.');
  await start(root, firebase, firstView).catch((error: unknown) => {
    console.error(error);
    createRoot(root).render(
      <LanguageContext value={languageOf(firstView)}>
        <AppTheme>
          <ErrorScreen />
        </AppTheme>
      </LanguageContext>,
    );
  });
}
