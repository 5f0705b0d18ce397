import { QueryClientProvider } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import type { Language } from '@domain/language/language';
import type { FirstView } from '@domain/pages/first-view';
import { createQueryClient } from '@/lib/api/query-client';
import { FirstViewContext } from '@/lib/first-view';
import { LanguageContext } from '@/locales/use-language';
import { AppTheme } from '@/theme/app-theme';
import { Toasts } from '@/ui/toasts';
import { ConnectionNotice } from './layout/connection-notice';

interface Props {
  firstView: FirstView | undefined;
  language: Language;
  /** The router: the browser's or the server's. */
  children: ReactNode;
}

export function App({ firstView, language, children }: Props): ReactNode {
  const [queryClient] = useState(createQueryClient);
  return (
    <LanguageContext value={language}>
      <AppTheme>
        <QueryClientProvider client={queryClient}>
          <FirstViewContext value={firstView}>
            {children}
            <ConnectionNotice />
            <Toasts />
          </FirstViewContext>
        </QueryClientProvider>
      </AppTheme>
    </LanguageContext>
  );
}
