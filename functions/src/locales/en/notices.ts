/** A notice reads the same under the bell and in a mail. */
export const noticeText = {
  title: {
    booked: 'You are booked: {name}',
    waitlisted: 'You are on the waitlist: {name}',
    promoted: 'A place came free, and it is yours: {name}',
    cancelled: 'You cancelled: {name}',
    'left-waitlist': 'You left the waitlist: {name}',
    'too-large': 'Your party no longer fits: {name}',
    changed: 'Changed: {name}',
    deleted: 'Deleted: {name}',
    hidden: 'Taken off the site: {name}',
    restored: 'Back on the site: {name}',
    'called-off': 'Called off: {name}',
    confirmed: 'Going ahead: {name}',
    reminder: 'Coming up: {name}',
    announcement: 'From the organiser of {name}',
    question: 'Still coming? {name}',
    released: 'Your place went to someone waiting: {name}',
    removed: 'You were removed from {name}',
    requested: 'You have asked for a place: {name}',
    withdrew: 'You withdrew your request: {name}',
    admitted: 'You are in: {name}',
    'admitted-to-line': 'Accepted, and on the waitlist: {name}',
    'back-in-draw': 'You are back in the draw: {name}',
    declined: 'Your request was declined: {name}',
    lapsed: 'Your request got no answer: {name}',
    'turned-away': 'No place this time: {name}',
    won: 'You got a place in the draw: {name}',
    lost: 'No place in the draw this time: {name}',
    admission: 'About your request: {name}',
    requests: 'Requests to answer: {name}',
    'another-date': 'Another date for you: {name}',
  },

  when: 'When: {when}',
  where: 'Where: {location}',
  price: 'Price: {price}',
  online: 'Online',
  wasPlanned: 'It was planned for {when}.',
  isCalledOff: 'It is called off. It was planned for {when}.',
  standing: {
    booked:
      '{guests, plural, =0 {You have a place.} one {You have {places} places: you and a guest.} other {You have {places} places: you and # guests.}}',
    waitlisted:
      'You are on the waitlist{guests, plural, =0 {} one { with a guest} other { with # guests}}, and do not have a place yet.',
    requested:
      'You have asked for {guests, plural, =0 {a place, and do not have one} other {{places} places, and do not have them}} yet.',
  },
  awaitsOrganiser: '{standing} You will be told when the organiser has answered.',
  awaitsDraw: '{standing} The draw is on {when}, and you will be told the result.',
  word: 'The organiser writes: {message}',
  admittedToLine: 'The organiser has accepted your request, but there is not enough room just now.',
  declined: 'The organiser has not given you a place for {when}.',
  lapsed: 'The group started before your request was answered, so you do not have a place.',
  turnedAway: 'There was no room for you, and the waitlist is full too.',
  withdrew: 'You are no longer asking for a place.',
  drawn: {
    why: 'You were number {rank, number} of {entrants, number} in the draw. Those who have missed the most draws in a row go first, and the lot decides between equals. {missed, plural, =0 {You had missed none.} one {You had missed the last one.} other {You had missed the last #.}}',
    byLot: 'You were number {rank, number} of {entrants, number} in the draw, which went by lot.',
    tooFewLeft:
      'At your turn only {left, plural, one {# place was} other {# places were}} left, which is too few for your party.',
    nextTime: {
      waitlisted:
        'Unless a place comes free for you, this miss puts you further ahead in the next draw that you enter.',
      'turned-away': 'This miss puts you further ahead in the next draw that you enter.',
    },
  },
  requests:
    '{count, plural, one {One request awaits} other {# requests await}} an answer. Any that has none by the start lapses.',
  requestsAndMinimum:
    'The minimum is decided on {when}, and only those whom you have admitted by then count toward it.',
  anotherDate:
    'There was not room for everyone in {name} on {when}, so the organiser invites those left waiting to another date. No place is kept for you until you book one.',

  waitlisted: '{standing} You will be told if one comes free for you.',
  promoted: '{standing} If you cannot come, please cancel.',
  leftWaitlist: 'You are no longer waiting.',
  cancelled: 'You no longer have a place.',
  tooLarge:
    'The group now has {max, plural, one {{max} place} other {{max} places}} in all, so {party, plural, =0 {your party} other {your party of #}} cannot fit.',
  bringFewer:
    'You are still on the waitlist. To keep your turn, open the group and bring {guests, plural, =0 {no guests} one {at most # guest} other {at most # guests}}.',
  askForFewer:
    'Your request still stands. To have a chance, open the group and bring {guests, plural, =0 {no guests} one {at most # guest} other {at most # guests}}.',
  changed: {
    time: 'New time: {now}. It was: {before}.',
    place: 'New place: {now}. It was: {before}.',
    length: 'New length: {now}. It was: {before}.',
    link: 'The meeting link has changed. The new one is on the group page.',
    note: 'What to do when you arrive has changed. It is on the group page.',
    answerLapsed:
      'Your answer to "Still coming?" was for the old time, so it must be given again when you are asked.',
  },
  deleted: 'This meeting will not take place.',
  hidden:
    'The people who run this site have hidden this group, so do not count on it taking place. If they bring it back before it starts, you will be told where you stand.',
  restored: 'The people who run this site had hidden this group, and have brought it back.',
  reason: 'Reason: {reason}',
  confirmed: 'Enough people have booked.',
  confirmedByRequests: 'Enough people have asked for a place.',
  askedAgain: 'The start has moved since you answered, so your answer must be given again.',
  answerBy: 'Please answer by {when}. After that, your place may go to someone who is waiting.',
  released:
    'There was no answer to "Still coming?" in time. If you would still like to come, join the waitlist on the group page.',
  removed: 'The organiser has taken you off the list for {when}.',

  /** The reader's further meetings of the series, one to a line. */
  others: {
    changed: 'Also changed, and now:',
    same: 'The same goes for:',
    length: 'for {length}',
    link: 'with a new meeting link',
    note: 'with a new arrival note',
    draw: 'drawn on {when}',
    booked: '{facts} (you are booked)',
    waitlisted: '{facts} (you are on the waitlist)',
    requested: '{facts} (you have asked for a place)',
  },
  /** A day's messages make one notice, which is not mailed as it stands. */
  conversation: {
    messages: '{count, plural, one {A message} other {# messages}} in {name}',
    replies: '{count, plural, one {A reply} other {# replies}} for you in {name}',
    date: 'In the conversation for {date}.',
  },
  andLater: {
    changed: 'The later meetings of the series are changed too.',
    'called-off': 'The later meetings of the series are called off too.',
    deleted: 'The later meetings of the series are deleted too.',
  },
} as const;
