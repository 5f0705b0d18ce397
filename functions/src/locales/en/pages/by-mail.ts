/** The form with which a visitor books or joins, by a link that is mailed to them. */
export const byMail = {
  title: {
    book: 'Come along',
    waitlist: 'Wait for a place',
    ask: 'Ask for a place',
    join: 'Become a member',
    invited: 'Accept by mail',
  },
  name: 'Name',
  email: 'Email',
  submit: "I'm in",
  toWaitlist: 'Waitlist',
  toAsk: 'Ask',
  hint: 'No password needed. We mail you a link to confirm, which also signs you in.',
  signInToJoin: 'Sign In to Join',

  sent: {
    title: 'Look in your mail',
    titleAgain: 'Sent again. Look in your mail',
    to: 'A link is on its way to {email}.',
    held: '{places, plural, one {Your place is} other {Your # places are}} held until {time} ({zone}). Use the link by then to keep {places, plural, one {it} other {them}}.',
    lapsed:
      'The hold ended at {time} ({zone}). If you have not used the link yet, your place will be decided when you do.',
    undecided: 'No place is held for you yet. It will be decided when you use the link.',
    waitlist:
      'There is not enough room just now. Use the link to join the waitlist, or to book if room has come free by then.',
    draw: 'No place is held for you. Use the link before {moment} to be in the draw.',
    request: 'No place is held for you. Use the link to send your request to the organiser.',
    open: 'Use it to join the club.',
    invited: 'Use it to accept the invitation.',
    approval: 'Use it to send your request to the organisers.',
    help: 'No mail? Look in your spam folder, or correct the address here and send it again.',
    again: 'Send again',
    another: 'Start again for someone else',
  },
} as const;
