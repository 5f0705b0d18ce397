/** What members and organisers hear about their club, under the bell and in a mail alike. */
export const clubNotice = {
  newDates: {
    title: '{count, plural, one {A new date} other {# new dates}} from {club}',
    line: '{name}: {when}{later, plural, =0 {} one {, and one more date} other {, and # more dates}}',
    label: '{when}{later, plural, =0 {} one {, and one more date} other {, and # more dates}}',
    more: "The club's page has {more, plural, one {one more} other {# more}}.",
  },
  announcement: 'From the organisers of {club}',
  admitted: {
    title: 'You are now a member of {club}',
    line: 'The organisers have let you in. You can see and book all of its dates.',
  },
  declined: {
    title: 'Your request to join {club} was declined',
    line: 'Its public dates are still open to you.',
  },
  member: {
    title: 'Your role in {club} has ended',
    line: 'You are still a member, and your own bookings stay.',
  },
  door: {
    title: 'You now help at the door for {club}',
    line: 'You can see who is coming to its dates, and tick people in.',
  },
  organiser: {
    title: 'You are now an organiser of {club}',
    line: 'You can create and manage its dates, admit members and write to the club.',
  },
  owner: {
    title: 'You now own {club}',
    line: 'Besides organising, you can give roles, hand the club over or delete it.',
  },
  removed: {
    title: 'You are no longer a member of {club}',
    line: 'The organisers have taken you off its list of members. Any bookings that you hold stay.',
  },
  banned: {
    title: 'You are banned from {club}',
    line: 'You cannot join it or book its dates, and any bookings that you held for coming dates end.',
  },
  deleted: {
    title: '{club} has closed',
    line: 'The club is deleted, with all of its dates.',
  },

  activity: {
    ofGroup: 'Bookings for {name}',
    ofClub: 'Requests to join {club}',
    line: '{deeds}.',
  },
  deeds: {
    booked: '{count, number} booked',
    waitlisted: '{count, number} joined the waitlist',
    cancelled: '{count, number} cancelled',
    removed: '{count, number} taken off the list',
    applied: '{count, number} asked to join',
  },
  /** The one mail a day that sums that up. */
  digest: {
    title: 'The latest from {club}',
    titleOfSeveral: 'The latest from your clubs',
    line: '{about}: {news}',
    group: '{name}, {when}',
    places:
      '{activity} Now {booked, number} of {places, plural, one {# place} other {# places}} {booked, plural, one {is} other {are}} taken.',
  },

  seriesStopped: {
    title: 'No more dates are added to {name}',
    line: 'The series has reached its limit of dates. Copy a date to start a new one.',
  },
} as const;
