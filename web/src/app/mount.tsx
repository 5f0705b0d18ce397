import type { Auth } from 'firebase/auth';
import { startTransition, StrictMode } from 'react';
import { createRoot, hydrateRoot, type Root } from 'react-dom/client';
import { RouterProvider } from 'react-router/dom';
import { chooseLanguage } from '@domain/language/choose-language';
import type { FirstView } from '@domain/pages/first-view';
import { FirebaseProvider } from '@/lib/firebase/firebase-provider';
import { LanguageContext } from '@/locales/use-language';
import { AppTheme } from '@/theme/app-theme';
import { App } from './app';
import { ErrorScreen } from './layout/error-screen';
import { firstPageLoaded, router } from './router';

/** A page that the server has written is taken over in the same language. */
const languageOf = (firstView?: FirstView) =>
  chooseLanguage(firstView ? [firstView.locale] : navigator.languages);

/** Takes over the server's HTML, or renders from nothing if there is none. */
export async function mount(
  connecting: Promise<Auth>,
  firestore: Promise<unknown>,
  firstView?: FirstView,
): Promise<void> {
  const container = document.getElementById('root');
  if (!container) throw new Error('index.html has no #root.');
  const language = languageOf(firstView);
  let root: Root | undefined;
  try {
    // The server's HTML stays as it is until the app can render the very same.
    const [auth] = await Promise.all([connecting, firstView && firstPageLoaded]);
    const app = (
      <StrictMode>
        <FirebaseProvider auth={auth}>
          <App firstView={firstView} language={language}>
            <RouterProvider router={router} />
          </App>
        </FirebaseProvider>
      </StrictMode>
    );
    if (firstView && !router.state.errors) {
      // As a transition it yields, so Firestore can load and connect meanwhile.
      startTransition(() => void (root = hydrateRoot(container, app)));
    } else {
      root = createRoot(container);
      root.render(app);
    }
    // Without it, no page would ever be up to date.
    await firestore;
  } catch (error) {
    console.error(error);
    root?.unmount();
    createRoot(container).render(
      <LanguageContext value={language}>
        <AppTheme>
          <ErrorScreen />
        </AppTheme>
      </LanguageContext>,
    );
  }
}
