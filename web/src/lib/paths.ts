import { SERVER_PAGES } from '@domain/pages/server-pages';

/** Every address of the site. */
export const paths = {
  home: SERVER_PAGES.home,
  signIn: '/sign-in',
  signUp: '/sign-up',
  forgotPassword: '/forgot-password',
  /** Where the link in a password-reset or verification mail leads. */
  accountAction: '/account-action',
  allGroups: SERVER_PAGES['all-groups'],
  discover: SERVER_PAGES.discover,
  group: (id: string): string => `/all-group/${encodeURIComponent(id)}`,
  updateGroup: (id: string): string => `/update-group/${encodeURIComponent(id)}`,
  addGroupCity: (id: string): string => `/update-group/${encodeURIComponent(id)}?add=city`,
  series: (id: string): string => `/series/${encodeURIComponent(id)}`,
  categories: '/categories',
  category: (name: string): string => `/categories/${encodeURIComponent(name)}`,
  about: '/about-us',
  contact: '/contact',
  dashboard: '/dashboard',
  profile: '/dashboard/profile',
  createGroup: '/dashboard/create-group',
  myBookings: '/dashboard/my-bookings',
  myGroups: '/dashboard/my-groups',
  manageGroup: (id: string): string => `/dashboard/manage/${encodeURIComponent(id)}`,
  checkIn: (id: string, uid: string): string =>
    `/dashboard/manage/${encodeURIComponent(id)}/check-in/${encodeURIComponent(uid)}`,
  duplicateGroup: (id: string): string => `/dashboard/create-group?from=${encodeURIComponent(id)}`,
  offerAnotherDate: (id: string): string =>
    `/dashboard/create-group?overflow=${encodeURIComponent(id)}`,
  clubs: '/clubs',
  club: (id: string): string => `/c/${encodeURIComponent(id)}`,
  myClubs: '/dashboard/clubs',
  manageClub: (id: string): string => `/dashboard/clubs/${encodeURIComponent(id)}`,
  moveIn: (id: string): string => `/dashboard/clubs/${encodeURIComponent(id)}/start`,
  createClubGroup: (id: string): string => `/dashboard/create-group?club=${encodeURIComponent(id)}`,
  privacy: '/privacy',
  admin: '/admin',
  /** Mail links to `reports`, and a notice to `publishing`. */
  adminSection: (section: string): string => `/admin/${section}`,
  imprint: '/imprint',
} as const;

/** The router's patterns for the addresses above that take a value. */
export const patterns = {
  series: '/series/:id',
  manageGroup: '/dashboard/manage/:id',
  checkIn: '/dashboard/manage/:id/check-in/:uid',
  // Mail links to these six.
  finish: '/finish/:token',
  stopLinks: '/stop-links/:token',
  cancel: '/cancel/:token',
  unsubscribe: '/unsubscribe/:token',
  stopInvitations: '/unsubscribe/invitations/:token',
  stillComing: '/still-coming/:token',
  group: SERVER_PAGES.group,
  club: SERVER_PAGES.club,
  manageClub: '/dashboard/clubs/:id',
  moveIn: '/dashboard/clubs/:id/start',
  updateGroup: '/update-group/:id',
  category: '/categories/:category',
  admin: '/admin/:section?',
} as const;
