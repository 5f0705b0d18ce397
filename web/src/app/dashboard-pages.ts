import type { RouteObject } from 'react-router';
import { paths, patterns } from '@/lib/paths';
import { page } from './page-route';

export const dashboardPages: RouteObject[] = [
  page(paths.dashboard, () => import('./pages/overview')),
  page(paths.profile, () => import('./pages/profile')),
  page(paths.createGroup, () => import('./pages/create-group')),
  page(paths.myBookings, () => import('./pages/my-bookings')),
  page(paths.myGroups, () => import('./pages/my-groups')),
  page(paths.myClubs, () => import('./pages/my-clubs')),
  page(patterns.manageClub, () => import('./pages/manage-club')),
  page(patterns.moveIn, () => import('./pages/move-in')),
  page(patterns.manageGroup, () => import('./pages/manage-group')),
  page(patterns.checkIn, () => import('./pages/check-in')),
];
