export interface QueryShape {
  collection: string;
  /** Whether it spans every collection of that name. */
  collectionGroup?: boolean;
  filters: Record<string, '==' | 'in' | 'array-contains' | 'array-contains-any' | '>' | '<='>;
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
    filters: { organiserIds: 'array-contains', listed: 'in' },
    order: ['createdAt', 'desc'],
  },
  myGroupsSince: {
    collection: 'groups',
    filters: { organiserIds: 'array-contains', startsAt: '>' },
    order: ['startsAt', 'asc'],
  },
  myPastGroups: {
    collection: 'groups',
    filters: { organiserIds: 'array-contains', startsAt: '<=' },
    order: ['startsAt', 'desc'],
  },
  createdGroups: { collection: 'groups', filters: { ownerId: '==' } },
  clubGroups: { collection: 'groups', filters: { clubId: '==' }, order: ['createdAt', 'desc'] },
  everyClubGroup: { collection: 'groups', filters: { clubId: '==' } },
  clubListedGroups: {
    collection: 'groups',
    filters: { clubId: '==', hidden: '==', listed: 'in' },
    order: ['createdAt', 'desc'],
  },
  /** For its members. Anyone else may list only the public ones. */
  clubDates: {
    collection: 'groups',
    filters: { clubId: '==', hidden: '==', startsAt: '>' },
    order: ['startsAt', 'asc'],
  },
  clubDatesAt: { collection: 'groups', filters: { clubId: '==', startsAt: 'in' } },
  clubDatesNamed: {
    collection: 'groups',
    filters: { clubId: '==', groupName: 'in', startsAt: '>' },
    order: ['startsAt', 'asc'],
  },
  importedGroups: { collection: 'groups', filters: { importKey: 'in' } },
  importedSeries: { collection: 'series', filters: { importKey: '==' } },
  clubPastDates: {
    collection: 'groups',
    filters: { clubId: '==', hidden: '==', startsAt: '<=' },
    order: ['startsAt', 'desc'],
  },
  publicClubDates: {
    collection: 'groups',
    filters: { clubId: '==', hidden: '==', visibility: '==', startsAt: '>' },
    order: ['startsAt', 'asc'],
  },
  publicClubPastDates: {
    collection: 'groups',
    filters: { clubId: '==', hidden: '==', visibility: '==', startsAt: '<=' },
    order: ['startsAt', 'desc'],
  },
  everyClub: { collection: 'clubs', filters: {}, order: ['createdAt', 'desc'] },
  latestClubs: { collection: 'clubs', filters: { listed: '==' }, order: ['createdAt', 'desc'] },
  roster: { collection: 'members', filters: { role: 'in' }, order: ['joinedAt', 'desc'] },
  rosterMatches: {
    collection: 'members',
    filters: { terms: 'array-contains', role: 'in' },
    order: ['joinedAt', 'desc'],
  },
  membersInRole: { collection: 'members', filters: { role: 'in' } },
  newsReaders: { collection: 'members', filters: { role: 'in', news: '==' } },
  ownMembership: { collection: 'members', filters: { userId: '==' } },
  myMemberships: {
    collection: 'members',
    collectionGroup: true,
    filters: { userId: '==', role: 'in' },
    order: ['joinedAt', 'desc'],
  },
  myRoles: { collection: 'members', collectionGroup: true, filters: { userId: '==', role: '==' } },
  myAttendance: { collection: 'attendance', collectionGroup: true, filters: { userId: '==' } },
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
  tickedIn: {
    collection: 'bookings',
    filters: { checkedInAt: '>' },
    order: ['checkedInAt', 'asc'],
  },
  drawOrder: { collection: 'bookings', filters: {}, order: ['draw.rank', 'asc'] },
  myAnswers: { collection: 'answers', collectionGroup: true, filters: { userId: '==' } },
  allTurns: { collection: 'turns', filters: {} },
  myTurns: { collection: 'turns', collectionGroup: true, filters: { userId: '==' } },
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
  going: { collection: 'going', filters: {}, order: ['bookedAt', 'asc'] },
  myFaces: { collection: 'going', collectionGroup: true, filters: { userId: '==' } },
  /** Of each of these pairs, only organisers may list the first. */
  allThreads: { collection: 'messages', filters: { replyTo: '==' }, order: ['activeAt', 'desc'] },
  readableThreads: {
    collection: 'messages',
    filters: { replyTo: '==', privateTo: 'in' },
    order: ['activeAt', 'desc'],
  },
  allMessages: { collection: 'messages', filters: {}, order: ['createdAt', 'desc'] },
  readableMessages: {
    collection: 'messages',
    filters: { privateTo: 'in' },
    order: ['createdAt', 'desc'],
  },
  /** With the `privateTo` of their thread, by which the rules decide. */
  replies: {
    collection: 'messages',
    filters: { replyTo: '==', privateTo: '==' },
    order: ['createdAt', 'desc'],
  },
  myGroupMessages: { collection: 'messages', collectionGroup: true, filters: { userId: '==' } },
  myPrivateThreads: { collection: 'messages', collectionGroup: true, filters: { privateTo: '==' } },
  myHiddenMessages: {
    collection: 'hiddenMessages',
    collectionGroup: true,
    filters: { userId: '==' },
  },
  myHiddenThreads: {
    collection: 'hiddenMessages',
    collectionGroup: true,
    filters: { privateTo: '==' },
  },
  myPictures: { collection: 'pictures', filters: { userId: '==' } },
  groupsWithPicture: { collection: 'groups', filters: { imageUrl: 'in' } },
  clubsWithPicture: { collection: 'clubs', filters: { imageUrl: 'in' } },
  hiddenGroupsWithPicture: { collection: 'groups', filters: { imageUrl: 'in', hidden: '==' } },
  hiddenClubsWithPicture: { collection: 'clubs', filters: { imageUrl: 'in', hidden: '==' } },
  templatesWithPicture: {
    collection: 'private',
    collectionGroup: true,
    filters: { imageUrl: 'in' },
  },
  usersWithPicture: { collection: 'users', filters: { photoURL: 'in' } },
  notices: { collection: 'notices', filters: {}, order: ['createdAt', 'desc'] },
  unreadNotices: { collection: 'notices', filters: { read: '==' } },
  noticesOfKind: {
    collection: 'notices',
    filters: { 'news.kind': '==' },
    order: ['createdAt', 'desc'],
  },
  undigested: { collection: 'notices', filters: { digestAt: '<=' }, order: ['digestAt', 'asc'] },
  mailed: { collection: 'mailed', filters: {} },
  ticketHolders: { collection: 'bookings', filters: {}, order: ['ticket', 'asc'] },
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
  areaDates: {
    collection: 'dateEntries',
    filters: { areas: 'array-contains-any', startsAt: '>' },
    order: ['startsAt', 'asc'],
  },
  categoryDates: {
    collection: 'dateEntries',
    filters: { areas: 'array-contains-any', category: '==', startsAt: '>' },
    order: ['startsAt', 'asc'],
  },
  openDates: {
    collection: 'dateEntries',
    filters: { areas: 'array-contains-any', hasPlaces: '==', startsAt: '>' },
    order: ['startsAt', 'asc'],
  },
  openCategoryDates: {
    collection: 'dateEntries',
    filters: { areas: 'array-contains-any', category: '==', hasPlaces: '==', startsAt: '>' },
    order: ['startsAt', 'asc'],
  },
  datesWithTerms: {
    collection: 'dateEntries',
    filters: { terms: 'array-contains-any', startsAt: '>' },
    order: ['startsAt', 'asc'],
  },
  clubsWithTerms: {
    collection: 'clubEntries',
    filters: { terms: 'array-contains-any' },
    order: ['createdAt', 'asc'],
  },
  myRemovals: { collection: 'removed', collectionGroup: true, filters: { userId: '==' } },
  myTokens: { collection: 'tokens', filters: { uid: '==' } },
  myMailLinks: { collection: 'mailLinks', filters: { 'person.addressHash': '==' } },
  openInvitations: {
    collection: 'mailLinks',
    filters: { 'request.purpose': '==', 'request.clubId': '==', lapseAt: '>' },
    order: ['lapseAt', 'asc'],
  },
  myMessages: { collection: 'contactMessages', filters: { userId: '==' } },
  myReports: { collection: 'reports', filters: { userId: '==' } },
  latestMessages: { collection: 'contactMessages', filters: {}, order: ['createdAt', 'desc'] },
  latestReports: { collection: 'reports', filters: {}, order: ['createdAt', 'desc'] },
  everyReport: { collection: 'reports', filters: {} },
  reportsOfCase: { collection: 'reports', filters: { caseId: '==' }, order: ['createdAt', 'desc'] },
  cases: { collection: 'cases', filters: { state: '==' }, order: ['activeAt', 'desc'] },
  casesOfAuthor: { collection: 'cases', filters: { authorId: '==' } },
  operators: { collection: 'users', filters: { operator: '==' } },
  operatorLog: { collection: 'operatorLog', filters: {}, order: ['createdAt', 'desc'] },
  logByOperator: { collection: 'operatorLog', filters: { operatorId: '==' } },
  logAboutPerson: { collection: 'operatorLog', filters: { personId: '==' } },
  groupsToApprove: {
    collection: 'groups',
    filters: { awaitsApproval: '==', listed: '==' },
    order: ['createdAt', 'asc'],
  },
  clubsToApprove: {
    collection: 'clubs',
    filters: { awaitsApproval: '==', hidden: '==' },
    order: ['createdAt', 'asc'],
  },
  myGroupsToApprove: { collection: 'groups', filters: { ownerId: '==', awaitsApproval: '==' } },
  /** These three are only counted, between two values of their order. */
  datesHeld: { collection: 'groups', filters: { calledOff: '==' }, order: ['startsAt', 'asc'] },
  placesHeld: {
    collection: 'bookings',
    collectionGroup: true,
    filters: { status: '==' },
    order: ['endsAt', 'asc'],
  },
  ticks: {
    collection: 'bookings',
    collectionGroup: true,
    filters: {},
    order: ['checkedInAt', 'asc'],
  },
  everyGroup: { collection: 'groups', filters: {} },
  comingGroups: { collection: 'groups', filters: { startsAt: '>' }, order: ['startsAt', 'asc'] },
  jobsInState: { collection: 'jobs', filters: { state: '==' }, order: ['createdAt', 'desc'] },
  triedJobs: {
    collection: 'jobs',
    filters: { state: '==', attempts: '>' },
    order: ['attempts', 'asc'],
  },
  dueGroups: { collection: 'groups', filters: { nextDueAt: '<=' }, order: ['nextDueAt', 'asc'] },
  dueMailLinks: { collection: 'mailLinks', filters: { lapseAt: '<=' }, order: ['lapseAt', 'asc'] },
  duePictures: { collection: 'pictures', filters: { checkAt: '<=' }, order: ['checkAt', 'asc'] },
  dueJobs: { collection: 'jobs', filters: { runAt: '<=' }, order: ['runAt', 'asc'] },
} as const satisfies Record<string, QueryShape>;
