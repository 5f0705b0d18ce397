export const checkInWording = {
  page: 'Check-in',
  notYours: 'Only its organiser can check people in to this group',
  results: {
    sending: { title: 'Checking in…', text: 'Keep this page open until it has synced.' },
    done: { title: 'Checked in', text: '' },
    already: { title: 'Already checked in', text: '' },
    out: { title: 'Not checked in', text: 'They have a place.' },
    waiting: { title: 'On the waitlist', text: 'They do not have a place yet.' },
    unbooked: { title: 'Not booked', text: 'This code has no place at this meeting.' },
    'called-off': { title: 'Called off', text: 'This meeting is not going ahead.' },
  },
  at: (time: string): string => `At ${time}.`,
  party: (guests: number): string =>
    guests === 0 ? 'No guests' : `With ${guests} ${guests === 1 ? 'guest' : 'guests'}`,
  otherDay: (date: string): string => `This code is for ${date}, not for today.`,
  checkIn: 'Check in',
  undo: 'Undo',
  list: 'Open the list',
  loadFailed: 'The booking could not be loaded',
  failed: (name: string): string => `The check-in of ${name} was not saved`,
  refused: 'They may no longer have a place.',
};
