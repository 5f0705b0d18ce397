export const notices = {
  isNew: 'New',
  close: 'Close notices',
  markAll: 'Mark all read',
  notMarked: 'Your notices could not be marked as read',
  moreDates: 'Show {count, plural, one {{count} more date} other {{count} more dates}}',
  fewerDates: 'Show fewer dates',
  empty: 'All quiet',
  emptyText: 'Bookings, changes and reminders for your groups and clubs will show here.',
  failed: 'Your notices could not be loaded',

  preferences: {
    title: 'Mail',
    intro: 'Choose what also comes by mail. Everything shows under the bell either way.',
    unverified:
      'No mail is sent until your address is verified. You could miss a place that came free, a new time or place, or a group being called off.',
    topics: {
      bookings: {
        name: 'Bookings',
        text: 'When you get a place, also from the waitlist, or lose one, and what comes of a request or a draw.',
      },
      changes: {
        name: 'Changes',
        text: 'A new time or place, and whether a group goes ahead or is called off.',
      },
      reminders: {
        name: 'Reminders',
        text: 'A day before the start. Turning this off also stops “Still coming?” mail.',
      },
      announcements: { name: 'Announcements', text: 'What organisers write to their groups.' },
      conversations: {
        name: 'Conversations',
        text: 'Replies to what you wrote, and what members write in groups that you organise. Messages that come close together make one mail.',
      },
      clubs: {
        name: 'Clubs',
        text: 'New dates, what organisers write to a club, and your membership. Each club’s page also has a switch for its news.',
      },
      organising: {
        name: 'Organising',
        text: 'Requests for a place that await your answer, in any group that you organise, and a series that has stopped adding dates. For a club, also who has booked, cancelled or asked to join, in at most one mail a day.',
      },
    },
    failed: 'Your mail preferences could not be loaded.',
    notSaved: 'Your choice could not be saved',
  },

  unsubscribe: {
    page: 'Unsubscribe',
    before: {
      title: 'Stop all mail?',
      text: 'You keep your bookings, and notices still show under the bell on this site.',
    },
    after: {
      title: 'You are unsubscribed',
      text: 'You can turn any kind of mail back on in your profile.',
    },
    action: 'Unsubscribe',
    choose: 'Choose which mail you get',
    failed: 'You could not be unsubscribed',
  },
} as const;
