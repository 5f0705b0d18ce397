/** What a group's page says of its people before their own code has come, and to visitors. */
export const groupPeople = {
  going: '{count, plural, =0 {Who is going} other {# going}}',
  hadPlace: '{count, plural, =0 {Who was going} one {# had a place} other {# had places}}',
  nobodyYet: 'Nobody has a place yet.',
  nobody: 'Nobody had a place.',
  off: 'The organiser does not show who is going.',
  shownTo: {
    group: 'Names and photos are shown to those with a place or on the waitlist.',
    club: 'Names and photos are shown to the club’s members, and to those with a place or on the waitlist.',
  },
  canHide: 'You can hide yours.',
  marks: { booked: 'Booked', waitlisted: 'Waiting', requested: 'Asked', full: 'Full' },
  conversation: 'Conversation',
  invitation: 'Have a question? Ask everyone, or only the organisers. You need not book first.',
  invitationClosed: 'This conversation is closed to new messages.',
  signInToAsk: 'Sign in to ask',
  signInToRead: 'Sign in to read it',
} as const;
