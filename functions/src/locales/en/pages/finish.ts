/** The pages that a mailed link to book, join or sign in opens. */
export const finish = {
  page: 'Your Link',

  offers: {
    held: {
      title: 'You’re almost in',
      text: '{places, plural, one {Your place is} other {Your {places} places are}} held until {time} ({zone}).',
      action: 'Confirm Booking',
    },
    book: {
      title: 'Confirm your booking',
      text: 'No place is held for you. You get one if there is still room when you confirm.',
      action: 'Confirm Booking',
    },
    waitlist: {
      title: 'No room just now',
      text: 'Join the waitlist, and we book you and let you know when it is your turn.',
      action: 'Join Waitlist',
    },
    draw: {
      title: 'Confirm your request',
      text: 'No place is held for you. Confirm before {moment} to be in the draw.',
      action: 'Ask for a Place',
    },
    approval: {
      title: 'Confirm your request',
      text: 'No place is held for you. The organiser decides who comes, and we tell you the answer.',
      action: 'Ask for a Place',
    },
    behind: {
      title: 'Confirm your request',
      text: 'Places are being given to those who asked earlier. You come after them, for a place or else the waitlist.',
      action: 'Ask for a Place',
    },
    join: { title: 'Join the club', text: 'One press and you are a member.', action: 'Join Club' },
    apply: {
      title: 'Join the club',
      text: 'An organiser of the club approves each request.',
      action: 'Ask to Join',
    },
    accept: { title: 'You are invited', action: 'Accept Invitation' },
    booked: {
      title: 'You’re in already',
      text: 'Your booking stays as it is. Sign in to see your ticket.',
    },
    waitlisted: {
      title: 'You are on the waitlist already',
      text: 'You keep your turn. Sign in to see where you stand.',
    },
    requested: {
      title: 'You have asked already',
      text: 'Your request stays as it is. Sign in to see where you stand.',
    },
    notOpen: {
      title: 'Booking has not opened',
      text: 'It now opens on {moment}. Your link still signs you in.',
    },
    signIn: { title: 'Sign In', text: 'One press, and no password.', action: 'Sign In' },
    calledOff: { title: 'This group is called off', text: 'Your link still signs you in.' },
    started: {
      title: 'Booking has closed',
      text: 'This group has already started. Your link still signs you in.',
    },
    groupGone: {
      title: 'This group is not open',
      text: 'The group has been deleted or hidden, or is now only for its club’s members.',
    },
    clubGone: { title: 'This club is gone', text: 'The club has been deleted.' },
  },

  for: 'For {who}{guests, plural, =0 {} one { and {guests} guest} other { and {guests} guests}}',
  price: 'Price: {price}',
  shown: 'With a place, you can appear by name under who is going. Your ticket lets you hide.',
  moved: 'The start has changed since our mail. It is now {moment}.',
  fewerGuests:
    'The organiser now allows {guests, plural, =0 {no guests} one {only # guest} other {only # guests}}, so your party is smaller than you asked for.',
  questionsChanged:
    'The organiser has just changed the questions. Look at them again, and then confirm.',
  nameHint: 'What others will see. Any name will do.',
  account: {
    none: 'This also makes your account, with no password.',
    exists: 'This address has an account already, which keeps its name.',
    unverified:
      'This address was never verified, so going on removes the account’s password and signs it out elsewhere. You can set one again in Profile.',
  },
  notYou: {
    book: 'Not you? Book for yourself',
    join: 'Not you? Join as yourself',
    invitation: 'Not you? Join as yourself',
    'sign-in': 'Not you? Use your own address',
  },
  other: {
    text: 'You are signed in as {who}, and this link is for another account. Switch to it?',
    action: 'Switch and {action}',
    stay: 'No, keep my account',
  },

  already: {
    booked: 'You had a booking already, so nothing has changed.',
    waitlisted: 'You were on the waitlist already, so nothing has changed.',
    requested: 'You had asked for a place already, so nothing has changed.',
    joined: 'You were a member already.',
    applied: 'You had asked to join already.',
  },
  refused: {
    book: 'You are not booked',
    join: 'You have not joined',
    text: '{reason} You are signed in.',
  },
  disabled: {
    title: 'This account is disabled',
    text: 'The link cannot sign it in. If that is a mistake, write to us.',
    action: 'Contact Us',
  },
  used: {
    title: 'This link has been used',
    text: 'It works only once. Sign in to carry on here: we can mail you a link for that.',
  },
  expired: { title: 'This link has expired', text: 'It only takes a moment to ask for a new one.' },
  /** An invitation that an organiser had mailed. */
  invitation: {
    joinsAccount:
      'This address has an account, which becomes a member. Accepting does not sign you in to it.',
    otherAccount:
      'You are signed in as {who}, and this invitation is for another account. That one joins, and you stay as you are.',
    joined: {
      title: 'Welcome to {club}!',
      text: 'Sign in as {email} to book your first date.',
    },
    switch: 'Switch Account',
    refused: 'The account has not joined',
    used: {
      title: 'This invitation has been used',
      text: 'It works only once. Sign in to carry on: we can mail you a link for that.',
      signedIn: 'It works only once. The club’s page shows whether you are a member.',
    },
    expired: {
      title: 'This invitation has ended',
      text: 'It was answered or withdrawn, or its time is up. If you are not a member, you can join on the club’s page, or ask to.',
    },
  },
  signedIn: 'You are signed in, so you can carry on without it.',
  unknown:
    'It may be old, cut short, or replaced by a newer one. Look for a later mail, or ask again.',
  next: {
    book: 'Open the group',
    join: 'Open the club',
    invitation: 'Open the club',
    'sign-in': 'Continue',
  },

  stop: {
    page: 'Stop Links',
    before: {
      title: 'Stop these links?',
      text: 'For 30 days we send your address no link to sign in, book or join, even if you ask. A password or Google still signs you in.',
    },
    after: {
      title: 'No more links for 30 days',
      text: 'Meanwhile, sign in with a password or Google. If your account has no password, you can set one.',
    },
    action: 'Stop for 30 days',
    password: 'Set a password',
    failed: 'The links could not be stopped',
  },
} as const;
