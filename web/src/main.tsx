import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { createBrowserRouter } from 'react-router';
import { App } from '@/app/app';
import { ErrorScreen } from '@/app/error-screen';
import { routes } from '@/app/routes';
import { connectFirebase } from '@/lib/firebase/connect';
import { AppTheme } from '@/theme/app-theme';

const container = document.getElementById('root');
if (!container) throw new Error('index.html has no #root.');

// Made first, so that the page's code loads while the Firebase settings do.
const router = createBrowserRouter(routes);

void connectFirebase()
  .then(
    (firebase) => <App firebase={firebase} router={router} />,
    (error: unknown) => {
      console.error(error);
      return <ErrorScreen />;
    },
  )
  .then((content) => {
    createRoot(container).render(
      <StrictMode>
        <AppTheme>{content}</AppTheme>
      </StrictMode>,
    );
  });
