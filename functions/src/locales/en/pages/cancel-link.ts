export const cancelLink = {
  since: {
    booked: 'Booked on {moment}',
    waitlisted: 'Waiting since {moment}',
    requested: 'Asked on {moment}',
  },
  waiting:
    'You are waiting {guests, plural, =0 {for a place} one {with a guest} other {with # guests}}.',
  asking:
    'You have asked for {guests, plural, =0 {a place} other {{places} places}}, and have none yet.',
  keep: {
    booked: 'Keep my booking',
    waitlisted: 'Stay on the waitlist',
    requested: 'Keep my request',
  },
  left: {
    waitlisted: 'You are no longer waiting for a place.',
    requested: 'You are no longer asking for a place.',
  },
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
    declined: {
      title: 'Your request was declined',
      text: 'The organiser has not given you a place, so there is nothing to cancel.',
    },
    lapsed: {
      title: 'Your request got no answer',
      text: 'It lapsed when the group started, so there is nothing to cancel.',
    },
    'turned-away': {
      title: 'No place this time',
      text: 'There was no room for you, on the waitlist either, so there is nothing to cancel.',
    },
    'called-off': { title: 'This group is called off', text: 'There is no need to cancel.' },
    'checked-in': { title: 'You are checked in', text: 'It is too late to cancel.' },
    over: { title: 'This group is over', text: 'There is nothing left to cancel.' },
    hidden: {
      title: 'This group has been taken down',
      text: 'The people who run this site have hidden it. Your booking is kept, and you will be told if the group comes back.',
    },
    deleted: { title: 'This group was deleted', text: 'Your booking went with it.' },
  },
  findGroup: 'Find another group',
} as const;
