import type { ComponentType } from 'react';
import type { RouteObject } from 'react-router';
import { NotFound } from '@/components/not-found';
import { Spinner } from '@/components/spinner';
import { RequireMember } from '@/features/auth/require-member';
import { paths, patterns } from '@/lib/paths';
import { ErrorScreen } from './error-screen';
import { Root } from './root';
import { SiteFrame } from './site-frame';

/** A route whose code loads when it is first visited. */
function page(path: string, load: () => Promise<{ Component: ComponentType }>): RouteObject {
  return { path, lazy: load };
}

const sitePages = [
  page(paths.home, () => import('./pages/home')),
  page(paths.allGroups, () => import('./pages/all-groups')),
  page(patterns.group, () => import('./pages/group')),
  page(paths.categories, () => import('./pages/categories')),
  page(paths.about, () => import('./pages/about')),
  page(paths.contact, () => import('./pages/contact')),
  page(paths.signIn, () => import('./pages/sign-in')),
  page(paths.signUp, () => import('./pages/sign-up')),
  page(paths.forgotPassword, () => import('./pages/forgot-password')),
  page(paths.accountAction, () => import('./pages/account-action')),
  {
    Component: RequireMember,
    children: [
      page(patterns.category, () => import('./pages/category')),
      page(patterns.updateGroup, () => import('./pages/update-group')),
    ],
  },
  { path: '*', Component: NotFound },
];

const dashboardPages = [
  page(paths.dashboard, () => import('./pages/overview')),
  page(paths.profile, () => import('./pages/profile')),
  page(paths.createGroup, () => import('./pages/create-group')),
  page(paths.myBookings, () => import('./pages/my-bookings')),
  page(paths.myGroups, () => import('./pages/my-groups')),
];

const dashboard: RouteObject = {
  lazy: { Component: async () => (await import('./dashboard-frame')).DashboardFrame },
  HydrateFallback: Spinner,
  children: dashboardPages,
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
      { Component: RequireMember, children: [dashboard] },
    ],
  },
];
