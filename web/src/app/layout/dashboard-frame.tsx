import type { ReactNode } from 'react';
import { CurrentPage } from '@/app/current-page';
import { useSignOut } from '@/features/auth/use-sign-out';
import { Bell } from '@/features/notices/bell';
import { useSignedInMember } from '@/lib/member';
import { useLanguage } from '@/locales/use-language';
import { DashboardLayout } from './dashboard-layout';
import { DASHBOARD_LINKS } from './links';

export function DashboardFrame(): ReactNode {
  const { t } = useLanguage();
  const signOut = useSignOut();
  const member = useSignedInMember();
  return (
    <DashboardLayout
      viewer={member}
      navigation={t('layout.dashboardNavigation')}
      links={DASHBOARD_LINKS}
      onSignOut={() => signOut('menu')}
      headerActions={<Bell uid={member.uid} />}
    >
      <CurrentPage />
    </DashboardLayout>
  );
}
