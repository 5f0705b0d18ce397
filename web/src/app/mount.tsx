import type { Auth } from 'firebase/auth';
import { startTransition, StrictMode } from 'react';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { RouterProvider } from 'react-router/dom';
import { chooseLanguage, codeOf, pageLanguage } from '@domain/language/choose-language';
import { switchedLanguage } from '@domain/language/choose-locale';
import type { FirstView } from '@domain/pages/first-view';
import { keepLanguage } from '@/features/language/keep-language';
import { FirebaseProvider } from '@/lib/firebase/firebase-provider';
import { timeToLeave } from '@/lib/time-to-leave';
import { LanguageContext } from '@/locales/use-language';
import { AppTheme } from '@/theme/app-theme';
import { App } from './app';
import { ErrorScreen } from './layout/error-screen';
import { firstPageLoaded, router } from './router';

/** A page that the server has written is taken over in the same language. */
const languageOf = (firstView?: FirstView) =>
  firstView
    ? pageLanguage(firstView.locale, { ...firstView.dates })
    : chooseLanguage(navigator.languages, switchedLanguage(document.cookie));

async function start(container: HTMLElement, connecting: Promise<Auth>, firstView?: FirstView) {
  // The server's HTML stays as it is until the app can render the very same.
  const [auth] = await Promise.all([connecting, firstView && firstPageLoaded]);
  if (firstView && router.state.errors) await timeToLeave();
  const language = languageOf(firstView);
  // For the mail that Auth itself sends, to verify an address or reset a password.
  auth.languageCode = codeOf(language.locale);
  keepLanguage(auth, language.locale);

  const app = (
    <StrictMode>
      <FirebaseProvider auth={auth}>
        <App firstView={firstView} language={language}>
          <RouterProvider router={router} />
        </App>
      </FirebaseProvider>
    </StrictMode>
  );
  // As a transition it yields, so Firestore can load and connect meanwhile.
  if (firstView && !router.state.errors) startTransition(() => void hydrateRoot(container, app));
  else createRoot(container).render(app);
}

/** Takes over the server's HTML, or renders from nothing if there is none. */
export async function mount(connecting: Promise<Auth>, firstView?: FirstView): Promise<void> {
  const root = document.getElementById('root');
  if (!root) throw new Error('index.html has no #root.');
  await start(root, connecting, firstView).catch(async (error: unknown) => {
    if (firstView) await timeToLeave();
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
