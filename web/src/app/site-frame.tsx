import type { ReactNode } from 'react';
import { SiteLayout } from '@/components/layout/site-layout';
import { useSignOut } from '@/features/auth/use-sign-out';
import { Bell } from '@/features/notices/bell';
import { useMember } from '@/lib/member';
import { CurrentPage } from './current-page';

export function SiteFrame({ children = <CurrentPage /> }: { children?: ReactNode }): ReactNode {
  const member = useMember();
  return (
    <SiteLayout
      viewer={member}
      onSignOut={useSignOut()}
      headerActions={member && <Bell uid={member.uid} />}
    >
      {children}
    </SiteLayout>
  );
}
