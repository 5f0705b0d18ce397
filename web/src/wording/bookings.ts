export const bookingWording = {
  actions: {
    visitor: 'Sign In to Book',
    open: 'Book Now',
    booked: 'Already Booked',
    waiting: 'Waiting',
    full: 'Max Member',
    over: 'Event Is Over',
    'called-off': 'Called off',
  },
  booked: 'Booked Successfully',
  failed: 'Booking failed',
  loadFailed: 'Your booking could not be loaded.',
  holdsPlace: 'You have a place.',
  amongTheFull: 'You are in.',
  editGroup: 'Edit Group',

  access: {
    join: (time: string): string => `Join at ${time}`,
    locked: 'Book to Get Meet Link',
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

  mine: {
    page: 'My Bookings',
    intro: 'Every place you have booked, the latest first.',
    columns: {
      group: 'Group',
      details: 'Details',
      meetingType: 'Meeting Type',
      date: 'Event Date',
      status: 'Status',
      action: 'Action',
    },
    meetingTypes: { online: 'Google Meet', location: 'In-Person' },
    empty: 'No Bookings Yet',
    emptyText: 'When you book a place in a group, you will find it here.',
    explore: 'Explore Groups to Book',
    failed: 'Your bookings could not be loaded',
  },
};
