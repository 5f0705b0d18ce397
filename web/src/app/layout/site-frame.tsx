import type { ReactNode } from 'react';
import { CurrentPage } from '@/app/current-page';
import { useSignOut } from '@/features/auth/use-sign-out';
import { Bell } from '@/features/notices/bell';
import { useMember } from '@/lib/member';
import { SiteHeader } from './site-header';
import { SiteLayout } from './site-layout';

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
