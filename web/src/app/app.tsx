import type { ReactNode } from 'react';
import type { FirstView } from '@domain/pages/first-view';
import { FirstViewContext } from '@/lib/first-view';
import { AppTheme } from '@/theme/app-theme';
import { Toasts } from '@/ui/toasts';
import { ConnectionNotice } from './layout/connection-notice';

interface Props {
  firstView: FirstView | undefined;
  /** The router: the browser's or the server's. */
  children: ReactNode;
}

export function App({ firstView, children }: Props): ReactNode {
  return (
    <AppTheme>
      <FirstViewContext value={firstView}>
        {children}
        <ConnectionNotice />
        <Toasts />
      </FirstViewContext>
    </AppTheme>
  );
}
