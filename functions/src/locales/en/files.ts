export const calendarFile = {
  online: 'Online',
  /** In the title too, because Outlook shows an entry of any status as a normal one. */
  title: {
    confirmed: '{name}',
    tentative: 'Waitlist: {name}',
    requested: 'Requested: {name}',
    cancelled: 'Cancelled: {name}',
  },
} as const;

/** An organiser's downloads. */
export const csv = {
  name: 'Name',
  status: 'Status',
  guests: 'Guests',
  stillComing: 'Still coming',
  checkedIn: 'Checked in',
  bookedAt: 'Booked ({timeZone})',
  held: 'Held',
  booked: 'Booked',
  waiting: 'Waiting',
  requested: 'Requested',
  paid: 'Paid',
  earlierQuestion: '{label} (no longer asked)',
  yes: 'Yes',

  // Of a club's members.
  role: 'Role',
  joinedAt: 'Joined (UTC)',
  attended: 'Attended',
  missed: 'Missed',
  roles: {
    applicant: 'Applicant',
    banned: 'Banned',
    member: 'Member',
    door: 'Door',
    organiser: 'Organiser',
    owner: 'Owner',
  },
} as const;

/** The owner's download of a whole club. */
export const clubExport = {
  date: 'Date',
  time: 'Time',
  timeZone: 'Time zone',
  title: 'Title',
  page: 'Page',

  minutes: 'Minutes',
  category: 'Category',
  location: 'Location',
  city: 'City',
  visibility: 'Visibility',
  visibilities: { public: 'Public', link: 'By link', members: 'Members' },
  places: 'Places',
  price: 'Price',
  description: 'Description',
  seriesId: 'Series ID',

  attendance: 'Attendance',
  outcomes: {
    attended: 'Attended',
    missed: 'Missed',
    unrecorded: 'Not recorded',
    booked: 'Booked',
    calledOff: 'Called off',
  },
  person: 'Person',
  people: {
    member: 'Member',
    outsider: 'Not a member',
    held: 'Held by name',
    former: 'Deleted account',
  },
  personId: 'Person ID',

  tooMany: {
    dates:
      'A download holds up to {most, number} dates, and this club has more. Read them through the API, page by page.',
    places:
      'A download holds up to {most, number} booked places, and this club has more. Each date’s own list can still be downloaded.',
    text: 'A download holds up to {most, number} characters of descriptions and questions, and this club’s dates have more. Read them through the API, page by page.',
  },
} as const;
