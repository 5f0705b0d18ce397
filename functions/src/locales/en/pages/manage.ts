export const manage = {
  page: 'Manage',
  notYours: 'Only its organiser can manage this group',
  tabs: { people: 'People', announcements: 'Announcements', meeting: 'Meeting' },
  counts: { booked: 'Booked', checkedIn: 'Checked in', waiting: 'Waiting' },
  calledOff: 'Called off: {reason}',
  links: { page: 'Group page', edit: 'Edit', duplicate: 'Duplicate' },

  people: {
    booked: 'Booked',
    waiting: 'Waitlist',
    filter: 'Find by name',
    nobody: 'Nobody has booked yet. Share the group page, or hold a place.',
    nobodyWaiting: 'Nobody is waiting.',
    noMatch: 'Nobody here by that name.',
    noMatchYet: 'Nobody by that name so far. Show more to look further.',
    failed: 'The list could not be loaded',
    checkIn: 'Check in {name}',
    guests: '+{count, plural, one {{count} guest} other {{count} guests}}',
    held: 'Held',
    former: 'Former member',
    stillComing: 'Still coming',
    unanswered: 'No answer yet',
    unreachable: 'No mail',
    unreachableHint:
      '“No mail”: their address is not verified, or they turned announcements off. They still get the bell.',
    unsent: 'Waiting to sync',
    unsentCount:
      '{count, plural, one {{count} tick} other {{count} ticks}} waiting to sync. Keep this page open.',
  },

  csv: { open: 'Download CSV', failed: 'The list could not be downloaded' },

  hold: {
    open: 'Hold a place',
    text: 'For yourself, a walk-in or a friend. They need no account, and are sent nothing.',
    name: 'Name',
    myself: 'Myself',
    guests: 'Guests',
    submit: 'Hold',
    done: 'Held for {name}',
  },

  remove: {
    open: 'Remove {name}',
    question: 'Remove {name}?',
    booked: 'They are told.',
    waiting: 'They are told, and lose their turn in the line.',
    held: 'The hold is given up.',
    place: {
      free: 'The place is free again.',
      passedOn: 'The place goes to the next in line who fits.',
      toAdmit: 'The place is free again, and you can admit someone who is waiting.',
    },
    over: 'This meeting is over, so they stay on its list.',
    barred: 'They cannot book this group again until you let them back.',
    barredFromSeries: 'They can book no more of this series until you let them back.',
    others: {
      label: 'Take their other bookings in this series too',
      kept: 'Otherwise they keep the other dates that they have booked or wait for.',
      taken: 'They lose every place and turn in meetings still to come, and are told.',
      done: '{name} was removed from the series',
    },
    confirm: 'Remove',
    done: '{name} was removed',
    failed: 'They could not be removed',
  },

  bar: {
    open: 'Bar {name} from the series',
    question: 'Bar {name} from the series?',
    confirm: 'Bar',
    done: '{name} can book no more of this series',
    failed: 'They could not be barred',
  },

  admit: {
    action: 'Admit',
    person: 'Admit {name}',
    hint: 'The line stopped moving at the start. You can admit any party that fits the free places.',
    done: '{name} has a place',
    failed: 'They could not be admitted',
  },

  removed: {
    title: 'Removed people',
    nobody: 'You have removed nobody.',
    hint: 'Letting someone back lets them book again. It does not return their place.',
    letBack: 'Let back',
    done: '{name} can book again',
    failed: 'They could not be let back',
  },

  announce: {
    text: 'Announcement',
    byBell: 'Those booked get it under the bell, and it stays on the group page.',
    byMail: 'Those booked get it by bell and mail, and it stays on the group page.',
    includeWaiting: 'Also tell those waiting',
    submit: 'Send',
    done: 'Announcement sent',
    sent: 'Sent',
    none: 'Nothing has been announced yet.',
    toBooked: 'To those booked',
    toAll: 'To those booked and waiting',
    failed: 'The announcements could not be loaded',
  },

  minimum: {
    title: 'Minimum to go ahead',
    rule: 'Runs if {least, plural, one {{least} has} other {{least} have}} booked {hours, plural, one {{hours} hour} other {{hours} hours}} before.',
    short: '{count} more needed',
    met: 'Enough so far',
    confirmed: 'Going ahead',
    decided: 'To be decided on {moment}.',
    skipped: 'The deadline had already passed for this date, so it goes ahead regardless.',
  },

  stillComing: {
    title: '“Still coming?”',
    planned: 'Not asked yet',
    open: 'Asked',
    closed: 'Closed',
    skipped: 'Not asked',
    willAsk: 'Members are asked on {moment}.',
    askingNow: 'Members are asked within minutes.',
    tooLate:
      'Less than half of the planned time was left, so nobody is asked and nobody loses a place.',
    answerBy:
      'Members have until {moment}. Then unanswered places can pass to people who are waiting.',
    over: 'The time to answer is over. Whoever holds a place now keeps it.',
  },

  series: {
    title: 'Series',
    address: 'Lasting address',
    addressHint: 'Always opens the next meeting. Put it on your poster.',
    copy: 'Copy the address',
    failed: 'The series could not be loaded',
    add: 'Add dates',
    addText:
      'They follow the rhythm from the first date, with the details of the series. A date that has a meeting is passed over.',
    firstDate: 'First Date',
    datePast: 'That date is past.',
    dateTaken: 'This series already has a meeting on that date.',
    count: 'Number of Meetings',
    added: '{count, plural, one {{count} date} other {{count} dates}} added',
  },

  callOff: {
    open: 'Call off',
    title: 'Can’t go ahead?',
    hint: 'Everyone booked or waiting is told, booking closes, and the page stays up with your reason.',
    question: 'Call it off?',
    text: 'Everyone booked or waiting is told, and booking closes. This cannot be undone.',
    reason: 'Reason',
    reasonHint: 'Shown on the group page.',
    scope: 'Call off',
    submit: 'Yes, call it off',
    done: '{count, plural, =0 {Meeting called off} one {Meeting called off} other {{count} meetings called off}}',
  },
} as const;
