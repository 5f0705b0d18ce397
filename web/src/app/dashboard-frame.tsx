import type { ReactNode } from 'react';
import { DashboardLayout } from '@/components/layout/dashboard-layout';
import { useSignOut } from '@/features/auth/use-sign-out';
import { Bell } from '@/features/notices/bell';
import { useSignedInMember } from '@/lib/member';
import { CurrentPage } from './current-page';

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
