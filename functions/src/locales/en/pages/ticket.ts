export const ticket = {
  booked: { label: 'Your ticket', title: 'You’re in', view: 'View your ticket' },
  waiting: { label: 'Your turn on the waitlist', title: 'On the waitlist', view: 'See your turn' },
  requested: { label: 'Your request', title: 'You have asked', view: 'See your request' },
  asked: 'Answer “Still coming?” to keep it.',
  thisDateOnly: 'This date only',
  directions: 'Directions',
  invite: 'Invite a friend',
  inviteMember: 'Invite a club member',
} as const;
