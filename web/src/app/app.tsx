import type { ReactNode } from 'react';
import type { FirstView } from '@domain/pages/first-view';
import { Toasts } from '@/components/toasts';
import { FirstViewContext } from '@/lib/first-view';
import { AppTheme } from '@/theme/app-theme';
import { ConnectionNotice } from './connection-notice';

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
