export const bookings = {
  actions: {
    visitor: 'Sign In to Book',
    open: 'Book Now',
    visitorAsks: 'Sign In to Ask',
    ask: 'Ask for a Place',
    'not-open': 'Not Open Yet',
    declined: 'Declined',
    lapsed: 'Request Lapsed',
    booked: 'Already Booked',
    full: 'Max Member',
    removed: 'Removed',
    banned: 'Cannot Book',
    closed: 'Booking Closed',
    over: 'Event Is Over',
    'called-off': 'Called off',
  },
  booked: 'Booked Successfully',
  failed: 'Booking failed',
  requested: 'You have asked for a place',
  requestFailed: 'Your request failed',
  declined: 'The organiser has declined your request for this date.',
  lapsed: 'The group started before your request was answered.',
  paid: 'Paid',
  loadFailed: 'Your booking could not be loaded.',
  holds:
    '{guests, plural, =0 {You have a place.} one {You have {places} places: you and {guests} guest.} other {You have {places} places: you and {guests} guests.}}',
  stillComing: 'You have said that you are still coming.',
  overdue: 'The time to answer has passed. Answer now, before your place goes to someone waiting.',
  released: 'Your place went to someone waiting, because “Still coming?” was not answered in time.',
  removedFrom: {
    group: 'The organiser has removed you, so you cannot book this group.',
    series: 'The organiser has removed you, so you cannot book any date of this series.',
  },
  banned: 'The club’s organisers have banned you, so you cannot book its groups.',
  bookedAlready: 'Have a place? Sign in',
  signInAhead: 'Sign in now, to be ready',
  editGroup: 'Edit Group',
  manage: 'Manage',

  guests: {
    label: 'Who is coming',
    party: '{count, plural, =0 {Just me} one {Me + {count} guest} other {Me + {count} guests}}',
    plus: '{count, plural, =0 {} one {+ {count} guest} other {+ {count} guests}}',
    tooMany: 'There is no room for {places} just now. Bring fewer, or wait together.',
    save: 'Save',
    saved: 'Guests updated',
    failed: 'Your guests could not be changed',
  },

  line: {
    join: 'Join Waitlist',
    joined: 'Added to the waitlist',
    waiting: 'You are on the waitlist.',
    position:
      '{position, plural, =1 {You are first in line.} other {You are number {position} in line.}}',
    promise:
      'When it is your turn and {places, plural, one {a place comes} other {{places} places come}} free, we book you and let you know.',
    started: 'The group has started. Until it ends, the organiser can still let you in.',
    cannotFit:
      'Your party of {places} cannot fit: the group has {max, plural, one {{max} place} other {{max} places}} in all.',
    shrink:
      'Bring {most, plural, =0 {no guests} one {at most {most} guest} other {at most {most} guests}}, and you keep your turn.',
  },

  leave: {
    action: 'Leave Waitlist',
    title: 'Leave the waitlist?',
    text: 'If you join again later, you start at the end of the line.',
    confirm: 'Yes, leave it',
    done: 'You have left the waitlist',
    refused: 'Failed to leave the waitlist. Please try again.',
    failed: 'An error occurred while leaving the waitlist.',
  },

  withdraw: {
    action: 'Withdraw Request',
    title: 'Withdraw your request?',
    text: 'You can ask again for as long as booking is open.',
    confirm: 'Yes, withdraw it',
    done: 'Your request is withdrawn',
    refused: 'Failed to withdraw your request. Please try again.',
    failed: 'An error occurred while withdrawing your request.',
  },

  questions: {
    optional: '(optional)',
    choose: 'Choose…',
    private: 'Only the organisers see your answers.',
    changed: 'The organiser has changed or removed “{label}”, so what you gave for it is not sent:',
  },

  checkIn: {
    action: 'Check-in code',
    text: 'Show this to the organiser when you arrive.',
    done: 'You are checked in.',
    close: 'Close',
  },

  unverified: {
    verify: 'Verify your e-mail address',
    booked: 'Want a reminder, and a mail if plans change?',
    waiting: 'Want a mail when a place becomes yours?',
    requested: 'Want the result by mail?',
  },

  verifiedOnly: {
    rule: 'Only members with a verified e-mail address can book this group.',
    action: 'Verify to Book',
    text: 'Once it is verified, come back to this page and book.',
    toWrite: 'Verify to write',
    toWriteText: 'Once it is verified, come back to this page and write.',
    close: 'Close',
  },

  access: {
    join: 'Join at {time}',
    yourTime: 'your time',
    locked: 'Book to Get Meet Link',
    closed: 'The link is for those who have a place',
    completed: 'Meeting Has Been Completed',
    arrivalNote: 'When you arrive',
    failed: 'The details for members could not be loaded.',
  },

  cancel: {
    action: 'Cancel Booking',
    title: 'Cancel booking?',
    text: 'Are you sure you want to cancel this booking?',
    confirm: 'Yes, cancel it!',
    done: 'Booking cancelled',
    refused: 'Failed to cancel booking. Please try again.',
    failed: 'An error occurred while cancelling the booking.',
  },
  cancelEffects: {
    approval: 'To come back, you would have to ask and be admitted again.',
    final: 'The group has started, so you cannot book it again.',
    onRecord:
      'This only takes it off your own lists. The organiser’s record of the meeting stays as it is.',
  },
  nothingToCancel: 'There was no booking to cancel.',
} as const;
