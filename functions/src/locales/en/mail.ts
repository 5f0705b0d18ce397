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
  /** Each stands over its fact or quote. */
  labels: {
    when: 'When',
    where: 'Where',
    price: 'Price',
    word: 'The organiser writes',
    reason: 'Reason',
    was: 'It was: {before}',
    changed: {
      time: 'New time',
      place: 'New place',
      length: 'New length',
    },
  },
  messages: {
    title: {
      first: 'A message in {name}',
      reply: 'A reply in {name}',
      several: '{count, number} new messages in {name}',
    },
    about: 'About the meeting on {when}.',
    aboutCalledOff: 'About the meeting on {when}, which is called off.',
    /** The role comes first, where no name can imitate it. */
    who: { organiser: 'an organiser, {person}', member: 'a member, {person}' },
    public: { first: 'From {who}:', reply: 'Reply from {who}:' },
    private: { first: 'Private question from {who}:', reply: 'Private reply from {who}:' },
    more: '{count, plural, one {One more message is} other {# more messages are}} on the page.',
    open: 'Open the conversation',
  },
  preferences: 'Choose which mail you get',
  unsubscribe: 'Unsubscribe',
  imprint: 'Imprint',
  contactSubject: '{site}: a message from {name}',
  report: {
    subject: '{site}: {title}',
    title: {
      group: 'Report of the group "{name}"',
      club: 'Report of the club "{name}"',
      message: 'Report of a message in "{name}"',
      picture: 'Report of a picture',
    },
    intro: 'This report was sent by {name}. Nothing is hidden until an operator hides it.',
    reason: 'The reason given',
    evidence: 'What was reported',
    labelled: '{label}:\n{text}',
    open: 'Review the report',
    see: 'See it on the site',
  },
  test: {
    title: 'A test mail from {site}',
    line: 'You asked for this mail. As it has arrived, the site can send mail.',
    open: 'Open the admin pages',
  },
} as const;
