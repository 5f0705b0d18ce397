import type { ReactNode } from 'react';
import { SiteLayout } from '@/components/layout/site-layout';
import { useSignOut } from '@/features/auth/use-sign-out';
import { useMember } from '@/lib/member';
import { CurrentPage } from './current-page';

export function SiteFrame({ children = <CurrentPage /> }: { children?: ReactNode }): ReactNode {
  return (
    <SiteLayout viewer={useMember()} onSignOut={useSignOut()}>
      {children}
    </SiteLayout>
  );
}
