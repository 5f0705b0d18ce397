import type { ReactNode } from 'react';
import { DashboardLayout } from '@/components/layout/dashboard-layout';
import { useSignOut } from '@/features/auth/use-sign-out';
import { useSignedInMember } from '@/lib/member';
import { CurrentPage } from './current-page';

export function DashboardFrame(): ReactNode {
  const signOut = useSignOut();
  return (
    <DashboardLayout viewer={useSignedInMember()} onSignOut={() => signOut('menu')}>
      <CurrentPage />
    </DashboardLayout>
  );
}
