/** What people hear of an operator's decisions, and operators of what awaits one. */
export const operatorNotice = {
  hidden: {
    group: {
      title: 'Your group was hidden: {name}',
      line: 'The people who run this site have hidden it, with all its dates. Nobody can open it, and those who had booked a coming date have been told. The bookings are kept in case it comes back.',
    },
    club: {
      title: 'Your club was hidden: {name}',
      line: 'The people who run this site have hidden it, with all its groups. Nobody can open them, and those who had booked a coming date have been told. The members and bookings are kept in case it comes back.',
    },
    message: {
      title: 'Your message in {name} was hidden',
      line: 'The people who run this site have taken it out of the conversation.',
    },
    picture: {
      title: 'A picture of yours was hidden',
      line: 'The people who run this site have hidden a picture that you uploaded. It no longer shows wherever it was used.',
    },
  },
  reason: 'Their reason: {reason}',
  appeal: 'If you think that this is a mistake, write to them through the contact page.',
  restored: {
    group: 'Your group is back: {name}',
    club: 'Your club is back: {name}',
    message: 'Your message in {name} is back',
    picture: 'Your picture is back',
    line: 'The people who run this site no longer hide it.',
  },
  accountBack: {
    title: 'Your account works again',
    line: 'The people who run this site had disabled your account and hidden what it made. They have undone that, and you can sign in again.',
  },
  approved: {
    title: 'You can publish now',
    line: 'The people who run this site have approved you. Your groups and clubs no longer wait for approval, and nor will any that you publish from now on.',
  },
  toApprove: {
    title: 'Someone has asked to publish',
    line: 'A new group or club was sent for approval. It works by its link, and stays out of the lists until an operator approves.',
  },
} as const;
