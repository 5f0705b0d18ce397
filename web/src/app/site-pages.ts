import type { RouteObject } from 'react-router';
import { RequireMember } from '@/features/auth/require-member';
import { paths, patterns } from '@/lib/paths';
import { NotFound } from '@/ui/not-found';
import { page } from './page-route';

export const sitePages: RouteObject[] = [
  page(paths.home, () => import('./pages/home')),
  page(paths.allGroups, () => import('./pages/all-groups')),
  page(paths.discover, () => import('./pages/discover')),
  page(patterns.group, () => import('./pages/group')),
  page(patterns.series, () => import('./pages/series')),
  page(paths.clubs, () => import('./pages/clubs')),
  page(patterns.club, () => import('./pages/club')),
  page(paths.categories, () => import('./pages/categories')),
  page(paths.about, () => import('./pages/about')),
  page(paths.contact, () => import('./pages/contact')),
  page(paths.privacy, () => import('./pages/privacy')),
  page(paths.imprint, () => import('./pages/imprint')),
  page(paths.signIn, () => import('./pages/sign-in')),
  page(paths.signUp, () => import('./pages/sign-up')),
  page(paths.forgotPassword, () => import('./pages/forgot-password')),
  page(paths.accountAction, () => import('./pages/account-action')),
  page(patterns.finish, () => import('./pages/finish')),
  page(patterns.stopLinks, () => import('./pages/stop-links')),
  page(patterns.cancel, () => import('./pages/cancel')),
  page(patterns.unsubscribe, () => import('./pages/unsubscribe')),
  page(patterns.stopInvitations, () => import('./pages/stop-invitations')),
  page(patterns.stillComing, () => import('./pages/still-coming')),
  {
    Component: RequireMember,
    children: [
      page(patterns.category, () => import('./pages/category')),
      page(patterns.updateGroup, () => import('./pages/update-group')),
    ],
  },
  { path: '*', Component: NotFound },
];
