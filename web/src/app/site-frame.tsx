import type { ReactNode } from 'react';
import { SiteHeader } from '@/components/layout/site-header';
import { SiteLayout } from '@/components/layout/site-layout';
import { useSignOut } from '@/features/auth/use-sign-out';
import { Bell } from '@/features/notices/bell';
import { useMember } from '@/lib/member';
import { CurrentPage } from './current-page';

function Header(): ReactNode {
  const member = useMember();
  return (
    <SiteHeader
      viewer={member}
      onSignOut={useSignOut()}
      headerActions={member && <Bell uid={member.uid} />}
    />
  );
}

export function SiteFrame({ children = <CurrentPage /> }: { children?: ReactNode }): ReactNode {
  return <SiteLayout header={<Header />}>{children}</SiteLayout>;
}
