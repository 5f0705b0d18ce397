import type { ReactNode } from 'react';
import { CurrentPage } from '@/app/current-page';
import { useSignOut } from '@/features/auth/use-sign-out';
import { Bell } from '@/features/notices/bell';
import { useSignedInMember } from '@/lib/member';
import { DashboardLayout } from './dashboard-layout';

export function DashboardFrame(): ReactNode {
  const signOut = useSignOut();
  const member = useSignedInMember();
  return (
    <DashboardLayout
      viewer={member}
      onSignOut={() => signOut('menu')}
      headerActions={<Bell uid={member.uid} />}
    >
      <CurrentPage />
    </DashboardLayout>
  );
}
