const counted = (count: number, one: string): string => `${count} ${one}${count === 1 ? '' : 's'}`;

export const manageWording = {
  page: 'Manage',
  notYours: 'Only its organiser can manage this group',
  tabs: { people: 'People', announcements: 'Announcements', meeting: 'Meeting' },
  counts: { booked: 'Booked', checkedIn: 'Checked in', waiting: 'Waiting' },
  calledOff: (reason: string): string => `Called off: ${reason}`,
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
    checkIn: (name: string): string => `Check in ${name}`,
    guests: (count: number): string => `+${counted(count, 'guest')}`,
    held: 'Held',
    stillComing: 'Still coming',
    unanswered: 'No answer yet',
    unreachable: 'No mail',
    unreachableHint:
      '“No mail”: their address is not verified, or they turned announcements off. They still get the bell.',
    unsent: 'Waiting to sync',
    unsentCount: (count: number): string =>
      `${counted(count, 'tick')} waiting to sync. Keep this page open.`,
  },

  csv: { open: 'Download CSV', failed: 'The list could not be downloaded' },

  hold: {
    open: 'Hold a place',
    text: 'For yourself, a walk-in or a friend. They need no account, and are sent nothing.',
    name: 'Name',
    myself: 'Myself',
    guests: 'Guests',
    submit: 'Hold',
    done: (name: string): string => `Held for ${name}`,
  },

  remove: {
    open: (name: string): string => `Remove ${name}`,
    title: (name: string): string => `Remove ${name}?`,
    booked: 'They are told, and their place goes to the next in line.',
    waiting: 'They are told, and lose their turn in the line.',
    held: 'The held place goes to the next in line, or can be booked again.',
    barred: 'They cannot book this group again until you let them back.',
    barredFromSeries:
      'Other meetings that they have already booked or wait for stay as they are, but they can book no more of this series until you let them back.',
    confirm: 'Remove',
    done: (name: string): string => `${name} was removed`,
    failed: 'They could not be removed',
  },

  removed: {
    title: 'Removed people',
    nobody: 'You have removed nobody.',
    hint: 'Letting someone back lets them book again. It does not return their place.',
    letBack: 'Let back',
    done: (name: string): string => `${name} can book again`,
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
    rule: (least: number, hours: number): string =>
      `Runs if ${least} ${least === 1 ? 'has' : 'have'} booked ${counted(hours, 'hour')} before.`,
    short: (count: number): string => `${count} more needed`,
    met: 'Enough so far',
    confirmed: 'Going ahead',
    decided: (moment: string): string => `To be decided on ${moment}.`,
    skipped: 'The deadline had already passed for this date, so it goes ahead regardless.',
  },

  stillComing: {
    title: '“Still coming?”',
    planned: 'Not asked yet',
    open: 'Asked',
    closed: 'Closed',
    willAsk: (moment: string): string => `Members are asked on ${moment}.`,
    answerBy: (moment: string): string =>
      `Members have until ${moment}. Then unanswered places pass to people who are waiting.`,
    passedOn: 'The time to answer is over. Unanswered places went to any who were waiting.',
  },

  series: {
    title: 'Series',
    address: 'Lasting address',
    addressHint: 'Always opens the next meeting. Put it on your poster.',
    copy: 'Copy the address',
    failed: 'The series could not be loaded',
    add: 'Add dates',
    addText: 'They carry on the rhythm, with the details of the series.',
    count: 'Number of Meetings',
    added: (count: number): string => `${counted(count, 'date')} added`,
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
    done: (count: number): string =>
      count > 1 ? `${count} meetings called off` : 'Meeting called off',
  },
};
