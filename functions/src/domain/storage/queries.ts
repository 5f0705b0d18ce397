export interface QueryShape {
  collection: string;
  /** Whether it spans every collection of that name. */
  collectionGroup?: boolean;
  filters: Record<string, '==' | 'in' | 'array-contains' | '>' | '<='>;
  order?: readonly [field: string, direction: 'asc' | 'desc'];
}

/** A value for each filter of a shape. */
export type QueryValues<Shape extends QueryShape> = Record<keyof Shape['filters'], unknown>;

/**
 * Every query of the server and the web app. The emulator never asks for an index and production
 * does, so a test holds this list against firestore.indexes.json.
 */
export const QUERIES = {
  latestGroups: { collection: 'groups', filters: { listed: '==' }, order: ['createdAt', 'desc'] },
  oldestGroups: { collection: 'groups', filters: { listed: '==' }, order: ['createdAt', 'asc'] },
  featuredGroups: {
    collection: 'groups',
    filters: { listed: '==', calledOff: '==', startsAt: '>' },
    order: ['startsAt', 'asc'],
  },
  categoryGroups: {
    collection: 'groups',
    filters: { listed: '==', category: '==' },
    order: ['createdAt', 'desc'],
  },
  myGroups: {
    collection: 'groups',
    filters: { organiserIds: 'array-contains' },
    order: ['createdAt', 'desc'],
  },
  myListedGroups: {
    collection: 'groups',
    filters: { organiserIds: 'array-contains', listed: '==' },
    order: ['createdAt', 'desc'],
  },
  myGroupsSince: {
    collection: 'groups',
    filters: { organiserIds: 'array-contains', startsAt: '>' },
    order: ['startsAt', 'asc'],
  },
  myBookings: {
    collection: 'bookings',
    collectionGroup: true,
    filters: { userId: '==', status: 'in' },
    order: ['bookedAt', 'desc'],
  },
  myComingBookings: {
    collection: 'bookings',
    collectionGroup: true,
    filters: { userId: '==', status: 'in', endsAt: '>' },
    order: ['endsAt', 'asc'],
  },
  myPastBookings: {
    collection: 'bookings',
    collectionGroup: true,
    filters: { userId: '==', status: 'in', dismissed: '==', endsAt: '<=' },
    order: ['endsAt', 'desc'],
  },
  groupBookings: { collection: 'bookings', filters: {} },
  bookingsInStatus: { collection: 'bookings', filters: { status: 'in' } },
  attendees: { collection: 'bookings', filters: { status: 'in' }, order: ['bookedAt', 'asc'] },
  unanswered: {
    collection: 'bookings',
    filters: { status: '==', askedAt: '==' },
    order: ['bookedAt', 'desc'],
  },
  ownBooking: { collection: 'bookings', filters: { userId: '==' } },
  ownRemoval: { collection: 'removed', filters: { userId: '==' } },
  removedFromSeries: { collection: 'removed', filters: {} },
  /** All of them for organisers and those booked; those waiting may list only the next. */
  announcements: { collection: 'announcements', filters: {}, order: ['createdAt', 'desc'] },
  announcementsToWaiting: {
    collection: 'announcements',
    filters: { includeWaiting: '==' },
    order: ['createdAt', 'desc'],
  },
  notices: { collection: 'notices', filters: {}, order: ['createdAt', 'desc'] },
  unreadNotices: { collection: 'notices', filters: { read: '==' } },
  noticesOfKind: {
    collection: 'notices',
    filters: { 'news.kind': '==' },
    order: ['createdAt', 'desc'],
  },
  mailed: { collection: 'mailed', filters: {} },
  ticketHolders: { collection: 'bookings', filters: { ticket: 'in' } },
  latestMatches: {
    collection: 'search',
    filters: { terms: 'array-contains' },
    order: ['createdAt', 'desc'],
  },
  oldestMatches: {
    collection: 'search',
    filters: { terms: 'array-contains' },
    order: ['createdAt', 'asc'],
  },
  myRemovals: { collection: 'removed', collectionGroup: true, filters: { userId: '==' } },
  myTokens: { collection: 'tokens', filters: { uid: '==' } },
  myMessages: { collection: 'contactMessages', filters: { userId: '==' } },
  myReports: { collection: 'reports', filters: { userId: '==' } },
  latestMessages: { collection: 'contactMessages', filters: {}, order: ['createdAt', 'desc'] },
  latestReports: { collection: 'reports', filters: {}, order: ['createdAt', 'desc'] },
  everyGroup: { collection: 'groups', filters: {} },
  jobsInState: { collection: 'jobs', filters: { state: '==' }, order: ['createdAt', 'desc'] },
  dueGroups: { collection: 'groups', filters: { nextDueAt: '<=' }, order: ['nextDueAt', 'asc'] },
  dueJobs: { collection: 'jobs', filters: { runAt: '<=' }, order: ['runAt', 'asc'] },
} as const satisfies Record<string, QueryShape>;
