export const calendar = {
  add: 'Add to calendar',
  google: 'Google Calendar',
  file: 'Apple, Outlook or other (.ics)',
  fileFailed: 'The calendar file could not be downloaded',

  feed: {
    title: 'Calendar feed',
    intro:
      'Subscribe once, and your bookings and your own groups appear in your calendar and follow every change.',
    show: 'Show my feed address',
    address: 'Feed address',
    secret:
      'Keep it to yourself: whoever has it can see where you will be. In Google Calendar, paste it under Other calendars, From URL.',
    subscribe: 'Subscribe',
    copy: 'Copy',
    failed: 'Your feed address could not be loaded',
    reset: {
      action: 'Reset address',
      title: 'Reset the feed address?',
      text: 'The old address stops working, so each of your calendars will need the new one.',
      confirm: 'Yes, reset it',
      done: 'Your feed has a new address',
      failed: 'The address could not be reset',
    },
  },
} as const;
