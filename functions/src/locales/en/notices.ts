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
    'called-off': 'Called off: {name}',
    confirmed: 'Going ahead: {name}',
    reminder: 'Coming up: {name}',
    announcement: 'From the organiser of {name}',
    question: 'Still coming? {name}',
    released: 'Your place went to someone waiting: {name}',
    removed: 'You were removed from {name}',
  },

  when: 'When: {when}',
  where: 'Where: {location}',
  online: 'Online',
  wasPlanned: 'It was planned for {when}.',
  isCalledOff: 'It is called off. It was planned for {when}.',
  standing: {
    booked:
      '{guests, plural, =0 {You have a place.} one {You have {places} places: you and a guest.} other {You have {places} places: you and # guests.}}',
    waitlisted:
      'You are on the waitlist{guests, plural, =0 {} one { with a guest} other { with # guests}}, and do not have a place yet.',
  },

  waitlisted: '{standing} You will be told if one comes free for you.',
  promoted: '{standing} If you cannot come, please cancel.',
  leftWaitlist: 'You are no longer waiting.',
  cancelled: 'You no longer have a place.',
  tooLarge:
    'The group now has {max, plural, one {{max} place} other {{max} places}} in all, so {party, plural, =0 {your party} other {your party of #}} cannot fit.',
  bringFewer:
    'You are still on the waitlist. To keep your turn, open the group and bring {guests, plural, =0 {no guests} one {at most # guest} other {at most # guests}}.',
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
  reason: 'Reason: {reason}',
  confirmed: 'Enough people have booked.',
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
    booked: '{facts} (you are booked)',
    waitlisted: '{facts} (you are on the waitlist)',
  },
  andLater: {
    changed: 'The later meetings of the series are changed too.',
    'called-off': 'The later meetings of the series are called off too.',
    deleted: 'The later meetings of the series are deleted too.',
  },
} as const;
