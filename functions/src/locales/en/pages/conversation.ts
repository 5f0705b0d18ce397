export const conversation = {
  failed: 'The conversation could not be loaded.',
  repliesFailed: 'The replies could not be loaded.',
  empty: {
    title: 'No messages yet',
    member: 'Ask a question, or say hello.',
    organiser: 'Questions will appear here. You could start with a welcome.',
  },
  more: 'Show more messages',
  earlier: '{count, plural, one {Show # earlier reply} other {Show # earlier replies}}',
  arrived: { first: 'New message from {name}', reply: 'New reply from {name}' },

  organiser: 'Organiser',
  deleted: 'This message was deleted.',
  sent: { now: 'Just now', minutes: '{count} min ago', hours: '{count} h ago' },
  private: {
    label: 'Private',
    own: 'Only you and the organisers can read this.',
    other: 'Only whoever asked and the organisers can read this.',
  },

  write: {
    label: 'Your message',
    ask: 'Ask a question, or say hello',
    welcome: 'Write a welcome, or a note for this page',
    privately: 'Ask the organisers privately',
    public: 'For everyone signed in who can see this group.',
    notAnnounced:
      'For everyone signed in who can see this group. To tell those booked, send an announcement from Manage.',
    send: 'Send',
    sendPrivately: 'Send privately',
    left: '{count, plural, one {# character} other {# characters}} left',
    over: '{count, plural, one {# character} other {# characters}} too many',
    failed: 'Not sent. {cause}',
    unsure: 'This may not have been sent. {cause} If you send it again unchanged, it shows once.',
    kept: '{cause} Your text is still here to copy.',
  },
  reply: {
    open: 'Reply',
    openPrivately: 'Reply privately',
    label: 'Your reply',
    to: 'Reply to {name}',
    send: 'Send reply',
  },

  options: 'Options for the message from {name}',
  report: 'Report',
  delete: {
    open: 'Delete',
    title: 'Delete this message?',
    text: 'It goes for everyone, and cannot be brought back.',
    withReplies: 'It goes for everyone, and cannot be brought back. The replies to it stay.',
    confirm: 'Delete message',
    done: 'Message deleted',
    failed: 'The message could not be deleted',
  },

  close: { short: 'Close', label: 'Close the conversation', done: 'Conversation closed' },
  reopen: { short: 'Reopen', label: 'Reopen the conversation', done: 'Conversation reopened' },
  closedByYou: 'This conversation is closed. Only organisers can write in it.',
  notChanged: 'The conversation could not be changed',
} as const;
