export const going = {
  hosts: 'Hosted by {names}',
  seeAll: 'See all',
  seeAllLabel: 'See all who are going',
  title: 'Who is going',
  close: 'Close',
  failed: 'Who is going could not be loaded.',
  noneShown: 'Nobody is shown by name.',
  unnamed: 'And {count, number} more: guests, held places or people who are not shown.',
  ifBooked: {
    shown: 'If you book, yours will be too. You can then hide them.',
    hidden: 'If you book, yours will stay hidden.',
  },
  turnOff: { group: 'Hide who is going', date: 'Hide who is going on this date' },
  turnOn: { group: 'Show who is going', date: 'Show who is going on this date' },
  turnedOff: 'Only the number going is shown now',
  turnedOn: 'Who is going is shown again',
  offByYou: 'Names and photos are hidden. Everyone sees only the number.',
  notChanged: 'That could not be changed',
} as const;

/** On a ticket. */
export const shown = {
  title: {
    shown: 'You are shown as going',
    later: 'You will be shown once you have a place',
    off: 'You will be shown if the organiser turns the list on',
    hidden: 'You are hidden',
    undecided: 'Let others see that you are going?',
  },
  audience: {
    group: 'Your name and photo, to those with a place or on the waitlist.',
    club: 'Your name and photo, to the club’s members and those with a place or on the waitlist.',
  },
  hiddenText: 'You are counted without your name. The organisers still see your booking.',
  undecidedText: 'You stay hidden until you choose.',
  show: 'Show me',
  hide: 'Hide me',
  stayHidden: 'Stay hidden',
  nowShown: 'You are no longer hidden',
  nowHidden: 'You are hidden from who is going',
  failed: 'Your choice could not be saved',
} as const;

/** On the Profile page. */
export const goingSetting = {
  title: 'Who sees that you are going',
  intro:
    'A group’s page shows your name and photo to those with a place or on the waitlist, and to the members of its club. Its organisers always see your booking.',
  name: 'Hide me when I book',
  text: 'For new bookings only. To change one that you have, open its group’s page.',
  failed: 'This setting could not be loaded.',
  notSaved: 'The setting could not be saved',
} as const;
