export const stillComing = {
  page: 'Still coming?',
  no: "I can't come",
  openGroup: 'Open the group',
  openBookings: 'Go to your bookings',
  outcomes: {
    asking: { title: 'Still coming?', text: 'You have a place. Let the organiser know.' },
    confirmed: { title: 'See you there!', text: 'Thank you for answering. Your place is safe.' },
    cancelled: {
      title: 'Your booking is cancelled',
      text: 'Thank you for making room for someone else.',
    },
    released: {
      title: 'Your place went to someone waiting',
      text: 'There was no answer in time. To come after all, join the waitlist on the group page.',
    },
    waitlisted: {
      title: 'You are on the waitlist',
      text: 'There is nothing to answer. The group page shows where you are in line.',
    },
    requested: {
      title: 'You have asked for a place',
      text: 'There is nothing to answer. The group page shows where your request stands.',
    },
    declined: { title: 'Your request was declined', text: 'There is nothing to answer.' },
    lapsed: { title: 'Your request got no answer', text: 'You have no place to confirm.' },
    'turned-away': {
      title: 'No place this time',
      text: 'There was no room for you, and the waitlist was full too.',
    },
    removed: {
      title: 'You no longer have a place',
      text: 'The organiser has taken you off the list.',
    },
    'called-off': { title: 'This group is called off', text: 'The group page says why.' },
    happening: { title: 'This group has started', text: 'There is nothing more to answer.' },
    done: { title: 'This group is over', text: 'There is nothing more to answer.' },
  },
} as const;
