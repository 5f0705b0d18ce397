export const cancelLink = {
  since: {
    booked: 'Booked on {moment}',
    waitlisted: 'Waiting since {moment}',
  },
  waiting:
    'You are waiting {guests, plural, =0 {for a place} one {with a guest} other {with # guests}}.',
  keep: { booked: 'Keep my booking', waitlisted: 'Stay on the waitlist' },
  left: 'You are no longer waiting for a place.',
  kept: 'Nothing was cancelled',
  states: {
    cancelled: { title: 'Your booking is cancelled', text: 'Thank you for letting us know.' },
    released: {
      title: 'Your place went to someone waiting',
      text: '“Still coming?” was not answered in time, so there is nothing to cancel.',
    },
    removed: {
      title: 'You are no longer on the list',
      text: 'The organiser has taken you off it, so there is nothing to cancel.',
    },
    'called-off': { title: 'This group is called off', text: 'There is no need to cancel.' },
    'checked-in': { title: 'You are checked in', text: 'It is too late to cancel.' },
    over: { title: 'This group is over', text: 'There is nothing left to cancel.' },
    deleted: { title: 'This group was deleted', text: 'Your booking went with it.' },
  },
  findGroup: 'Find another group',
} as const;
