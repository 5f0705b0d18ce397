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
