/** The mails with a link that a visitor has asked for. */
export const mailLinks = {
  book: {
    title: 'Confirm your booking on {site}',
    requestTitle: 'Confirm your request on {site}',
    asked: 'This address was given for a {category} group on {when}.',
    held: '{places, plural, one {A place is} other {# places are}} held for you until {time} ({zone}). After that, it depends on the room that is left.',
    undecided:
      'No place is held for you, so confirm soon: it depends on the room that is left then.',
    waitlist: 'There is not enough room just now, so confirming puts you on the waitlist.',
    draw: 'Its places are drawn on {when}. Confirm before then to be in the draw.',
    approval: 'Confirming asks the organiser for a place. You will be told their answer.',
    link: 'The link signs you in and works once, for up to a day, so keep it to yourself. If you have booked already, that booking stays as it is.',
    action: 'Open and confirm',
  },
  join: {
    title: 'Confirm joining a club on {site}',
    link: 'This address was given to join a club. The link shows you which one. It signs you in and works once, for up to a day, so keep it to yourself.',
    action: 'See the club and confirm',
  },
  'sign-in': {
    title: 'Your link to sign in to {site}',
    link: 'The link works once, for up to an hour, so keep it to yourself. If this address has no account yet, it makes one.',
    action: 'Sign in',
  },
  notYou: 'If you did not ask for this, ignore it. We forget the request within a day.',
  stop: 'Stop these mails for {days} days',
} as const;
