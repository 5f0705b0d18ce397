/** What a mail adds to the text of its notice. */
export const mail = {
  open: 'Open the page',
  openGroup: 'Open the group',
  openRequests: 'See the requests',
  openClub: 'Open the club',
  findClub: 'Find another club',
  clubNews: 'Stop the news of this club',
  findGroup: 'Find another group',
  answer: 'Answer with one tap',
  cancel: {
    booked: 'Cancel your booking',
    waitlisted: 'Leave the waitlist',
    requested: 'Withdraw your request',
  },
  cancelDate: {
    booked: 'Cancel your booking for {date}',
    waitlisted: 'Leave the waitlist for {date}',
    requested: 'Withdraw your request for {date}',
  },
  preferences: 'Choose which mail you get',
  unsubscribe: 'Unsubscribe',
  contactSubject: '{site}: a message from {name}',
} as const;
