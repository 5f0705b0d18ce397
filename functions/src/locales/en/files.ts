export const calendarFile = {
  online: 'Online',
  /** In the title too, because Outlook shows an entry of any status as a normal one. */
  title: { confirmed: '{name}', tentative: 'Waitlist: {name}', cancelled: 'Cancelled: {name}' },
} as const;

/** An organiser's download of who is coming. */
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
  yes: 'Yes',
} as const;
