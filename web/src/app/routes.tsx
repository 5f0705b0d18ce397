import type { RouteObject } from 'react-router';
import { RequireMember } from '@/features/auth/require-member';
import { patterns } from '@/lib/paths';
import { Spinner } from '@/ui/spinner';
import { dashboardPages } from './dashboard-pages';
import { ErrorScreen } from './layout/error-screen';
import { Root } from './layout/root';
import { SiteFrame } from './layout/site-frame';
import { page } from './page-route';
import { sitePages } from './site-pages';

const dashboard: RouteObject = {
  lazy: { Component: async () => (await import('@/app/layout/dashboard-frame')).DashboardFrame },
  HydrateFallback: Spinner,
  children: dashboardPages,
};

const admin: RouteObject = {
  ...page(patterns.admin, () => import('./pages/admin')),
  HydrateFallback: Spinner,
};

export const routes: RouteObject[] = [
  {
    Component: Root,
    errorElement: (
      <SiteFrame>
        <ErrorScreen />
      </SiteFrame>
    ),
    children: [
      {
        Component: SiteFrame,
        // Inside the frame, so that an open drawer or menu outlives the first page's loading.
        children: [{ HydrateFallback: Spinner, children: sitePages }],
      },
      { Component: RequireMember, children: [dashboard, admin] },
    ],
  },
];
