export const LIMITS = {
  title: 120,
  name: 120,
  shortestPassword: 8,
  email: 254,
  location: 300,
  arrivalNote: 1_000,
  description: 5_000,
  /** Of a description's HTML and plain text. A new series must fit the emulator's 4 MiB a commit. */
  formattedBytes: 32_000,
  /** To the operator. */
  message: 5_000,
  /** In a group's conversation. */
  groupMessage: 2_000,
  announcement: 2_000,
  reason: 300,
  url: 2_048,
  search: 100,
  members: 10_000,
  guests: 5,
  clubId: 60,
  /** Of one club, with its owner. */
  organisers: 50,
  /** Unused links that give a role, of one club. */
  roleLinks: 20,
  roleLinkDays: 7,
  /** One query takes 30 alternatives, and one of them is the groups without a club. */
  clubsOrganised: 29,
  /** Of a club's page, as the server renders it. */
  pastDates: 6,
  rosterFile: 20_000,
  waitingParties: 200,
  /** Open in one group. */
  requests: 1_000,
  questions: 5,
  questionLabel: 150,
  questionOptions: 10,
  questionOption: 60,
  answer: 500,
  /** Of one member in one group, with those to questions that have changed since. */
  answersKept: 15,
  price: 60,
  /** Places that are held by mail: for how long, what part of a group, and for how many parties. */
  mailHoldMinutes: 30,
  mailHoldShare: 1 / 4,
  mailHolds: 200,
  /** Of links that visitors have mailed to one address. */
  linksAnHour: 3,
  linksADay: 10,
  linksStoppedDays: 30,
  /** Of one organiser, and of one club. */
  invitationsADay: 500,
  invitationDays: 30,
  /** Of invitations to one mailbox, from all clubs together. */
  invitedADay: 3,
  invitedAMonth: 10,
  /** Of a list of people to invite. */
  listBytes: 1024 * 1024,
  listLines: 5_000,
  listAddresses: 2_000,
  durationMinutes: 7 * 24 * 60,
  hoursBefore: 30 * 24,
  meetingsAtOnce: 52,
  /** Of one series, still to come. */
  meetingsAhead: 104,
  meetingsInAll: 520,
  /** Of each kind, in a download of a member's data. */
  exported: 5_000,
  bodyBytes: 64 * 1024,
  /** Of an upload. The worst file within these can still be decoded in the function's memory. */
  pictureBytes: 12 * 1024 * 1024,
  picturePixels: 25_000_000,
  pictureSide: 10_000,
  /** A progressive JPEG or an interlaced PNG cannot be decoded a strip at a time. */
  progressivePixels: 13_000_000,
  /** Of a calendar file, with its past entries. */
  calendarBytes: 5 * 1024 * 1024,
  calendarEntries: 10_000,
  /** Of one import. Its body is stored in one commit, of which the emulator takes 4 MiB. */
  importDates: 500,
  importBytes: 3 * 1024 * 1024,
  importKey: 100,
  /** Of one repeat, from its first coming date. */
  importHorizonDays: 366,
  importRuleDates: 200,
  featured: 8,
  /** The web app's lists grow by this many, which fills whole rows of one to four cards. */
  screenful: 24,
  sitemap: 1_000,
  publicPage: 50,
  /** firestore.rules holds browsers' lists of groups to this too. */
  publicPageMax: 100,
  ownPage: 1_000,
  adminPage: 10,
  adminPageMax: 50,
  /** That come with a case. The rest are a list of their own. */
  reportsShown: 3,
  /** Of those that are being tried again, and of those that were set aside. */
  jobsShown: 50,
  chartMonths: 12,
  namedAttendees: 100,
  searchScan: 200,
  /** Offered for what is typed. */
  cities: 8,
  clubsFound: 6,
  /** Of the circle that Discover looks in. */
  km: 100,
  /** Counting who hears of a change to a series costs a read for each of their bookings. */
  bookingsCounted: 2_000,
  /** How recent a sign-in must be to delete its account. */
  freshSignInMinutes: 5,
  /** A calendar feed holds this many bookings, and as many groups. */
  feed: 200,
  feedDeletions: 20,
} as const;
