export const organise = {
  viewGroup: 'View the group',

  form: {
    groupName: 'Group Name',
    category: 'Hobby Category',
    categoryPlaceholder: 'Select a category',
    description: 'Description',
    imageUrl: 'Image URL',
    imageHint: 'Optional: the address of a picture. An upload fills it in.',
    cover: 'Cover',
    meetingType: 'Meeting Type',
    meetingTypes: { location: 'Physical Location', online: 'Google Meet' },
    location: 'Location',
    locationHint:
      'The location is public. Put an exact address or door code in the arrival note, under More options.',
    meetLink: 'Google Meet Link',
    meetLinkHint: 'Only members who have booked see the link.',
    startDate: 'Start Date',
    time: 'Meeting Time',
    endTime: 'End Time',
    lasts: 'Lasts {duration}',
    maxMembers: 'Max Members',
    more: 'More options',
    moreHint: 'Who can see it and get in, guests, a minimum, price, questions, time zone',
    moreHintNew:
      'Repeat, who can see it and get in, guests, a minimum, price, questions, time zone',
    moreHintInClub: 'Repeat, who gets in, guests, a minimum, price, questions, time zone',
    arrivalNote: 'Arrival Note',
    arrivalNoteHint: 'Optional and private: only members who have booked see it.',
    duration: 'Duration in Minutes',
    timeZone: 'Time Zone',
    timeZoneHint: 'Type a city to find its zone.',
    noZone: 'No zone by that name. Try a large city nearby.',
    verifiedOnly: 'Verified addresses only',
    verifiedOnlyHint:
      'Only members with a verified e-mail address can book. Bookings already made stay.',
    showGoing: 'Show who is going',
    showGoingHint:
      'Names and faces, to those with a place or on the waitlist, and to the club’s members. Others see only the count.',
    admission: 'Who Gets In',
    price: 'Price',
    priceHint:
      'Optional, such as “£5 at the door”. {site} handles no money: you tick who has paid.',
    paymentLink: 'Payment Link',
    paymentLinkHint: 'Optional and private: only organisers and members who have a place see it.',
    questions: 'Questions',
    guests: 'Guests per Member',
    guestsHint: 'Each guest takes a place.',
    guestsUpTo: '{count, plural, =0 {No guests} other {Up to {count}}}',
    repeat: 'Repeat',
    once: 'Does not repeat',
    count: 'Number of Meetings',
    countHint: 'Each has its own places. You can add more later.',
    keepGoing: 'Keep going',
    keepGoingHint: 'As dates pass, new ones are added to keep that many ahead, until you stop it.',
    userName: 'User Name',
    userEmail: 'User Email',
    userEmailHint: 'Never shown to anyone else.',
  },

  /** The invitation beside the form, and what stands in it for a field that is empty. */
  preview: {
    label: 'Your invitation',
    name: 'Name your group',
    when: 'When will you meet?',
    where: 'Where will you meet?',
    link: 'The link comes with a booking',
    places: '{places, plural, one {# place} other {# places}}',
  },

  created: {
    title: 'Your invitation is ready',
    link: 'Link to share',
    forMembers: 'Link to share with the club’s members',
    dismiss: 'Hide the link',
  },

  minimum: {
    label: 'Minimum to go ahead',
    hint: 'Too few bookings? The group calls itself off and tells everyone.',
    // Each value is a box to type a number in.
    sentence: 'Runs if {members} have booked {hours} hours before',
    members: 'Minimum number booked',
    hours: 'Hours before to decide',
    missing: 'Say how many must book, or turn the minimum off.',
    decided: 'To be decided on {moment}. Guests count.',
    undated: 'Guests count.',
    requests: {
      approval: 'Requests count only once you have admitted them.',
      turns: 'So do requests for the draw.',
    },
    skipped: 'That deadline is already past for this date, which goes ahead without a minimum.',
  },

  stillComing: {
    label: 'Ask “Still coming?”',
    hint: 'Places of members who do not answer pass to people who are waiting.',
    // {hours} is a box to type a number in.
    sentence: 'Ask {hours} hours before',
    hours: 'Hours before to ask',
    missing: 'Say how many hours before, or turn the question off.',
    asked: 'The mail goes out on {moment}.',
    askedAtOnce: 'That time is past, so the mail goes out within minutes of saving.',
    askedAlready: 'Members were asked on {moment}, and are not asked again for this start.',
    tooLate:
      'Less than half of that time is left before this date, so nobody is asked about it, and nobody loses a place.',
    rule: 'Members have half the remaining time to answer. If nobody is waiting, nobody loses a place.',
  },

  admissions: {
    'first-come': {
      label: 'First come, first served',
      hint: 'Whoever books gets a place at once, until the group is full.',
    },
    approval: {
      label: 'By approval',
      hint: 'Members ask for a place, and you admit or decline them.',
    },
    turns: {
      label: 'Take turns',
      hint: 'Members ask until a draw, in which those who missed out before come first.',
    },
  },

  draw: {
    // {hours} is a box to type a number in.
    sentence: 'Draw {hours} hours before',
    hours: 'Hours before to draw',
    planned: 'To be drawn on {moment}. Places left after that go to whoever comes first.',
    undated: 'Places left after the draw go to whoever comes first.',
    past: 'That time is already past for this date.',
    halfway: 'That time is already past for this date, so it is drawn on {moment}.',
    drawn: 'This date was drawn on {moment}, and the result stands.',
    carries: {
      series: 'Turns carry over from one date of this series to the next.',
      club: 'Turns carry over between this club’s single groups that take turns. A series keeps its own.',
      nowhere:
        'Turns carry over only within a series or a club. This group is in neither, so the lot alone decides.',
    },
    verified:
      '“Verified addresses only” is on below, so that nobody enters the draw with made-up addresses. You can turn it off.',
    unverified:
      '“Verified addresses only” is off, so one person could enter the draw with several made-up addresses.',
  },

  opening: {
    label: 'Open booking later',
    hint: 'Until then the page says when booking opens.',
    // {hours} is a box to type a number in.
    sentence: 'Opens {hours} hours before',
    hours: 'Hours before booking opens',
    missing: 'Say how many hours before, or let booking open at once.',
    planned: 'Booking opens on {moment}.',
    past: 'That comes to {moment}, which is past, so booking for this date is open at once.',
    undated: 'A week has 168 hours.',
  },

  questions: {
    hint: 'Ask up to {most} when people book. Only the member and the organisers see the answers.',
    answered:
      'Some people have answered already. If you reword or remove a question, their answers stay under its old wording.',
    add: 'Add a question',
    group: 'Question {number}',
    wording: 'Wording of Question {number}',
    kind: 'Answered With',
    kinds: { text: 'Text', choice: 'A choice' },
    options: 'Choices',
    optionsHint: 'One on each line, up to {most}.',
    required: 'Required',
    remove: 'Remove',
    removeOne: 'Remove question {number}',
  },

  /** What an edit does to open requests. */
  effects: {
    toApproval:
      '{count, plural, one {The open request is not drawn, and awaits} other {The # open requests are not drawn, and await}} your answer.',
    toTurns:
      '{count, plural, one {The open request enters} other {The # open requests enter}} the draw on {moment}.',
    drawnAtOnce:
      '{count, plural, one {The open request is} other {The # open requests are}} drawn as soon as you save. This cannot be undone.',
    placedInOrder:
      '{count, plural, one {The open request gets a place as soon as you save, or else joins} other {The # open requests get places in the order that they asked as soon as you save, or else join}} the waitlist. This cannot be undone.',
    drawMoves:
      'The draw moves to {moment}, and {count, plural, one {the open request stays} other {the # open requests stay}} in it.',
    stayOpen:
      '{count, plural, one {The open request awaits} other {The # open requests await}} your answer until the new start, and those who asked are told of the move.',
    roomToAdmit:
      'The new maximum answers no request. It leaves {free, plural, =0 {no free places} one {# free place} other {# free places}}, and anyone on the waitlist comes first.',
    roomToShare:
      'The new maximum leaves {free, plural, =0 {no free places} one {# free place} other {# free places}} for those who have asked.',
    tooLarge: 'A party that is now larger than the whole group is told.',
    drawStands: 'This date has been drawn. The result stands, and it is not drawn again.',
    later: {
      'first-come':
        'Open requests for the later meetings are given places, or join the waitlist, as soon as you save.',
      approval: 'Open requests for the later meetings await your answer.',
      turns: 'Open requests for the later meetings enter their draws.',
    },
  },

  overflow: {
    intro:
      'Another date for those who missed out, filled in from your group. Check the suggested date and minimum.',
    invited:
      '{count, plural, =0 {Nobody is left who missed out on {date}, so nobody is invited or told.} one {The one person who missed out on {date} is invited to book. Nobody else is told.} other {The # people who missed out on {date} are invited to book. Nobody else is told.}}',
    submit: 'Create and Invite',
    done: 'Group created. Those who missed out have been invited.',
    notYours: 'Only its organiser can offer another date for this group',
  },

  create: {
    page: 'Create Group',
    intro: 'Say what, where and when. People can book as soon as you are done.',
    submit: 'Create Group',
    done: 'Group Created',
    failed: 'The group could not be created',
    copyIntro: 'Filled in from your group. Choose a date, and check that the rest still holds.',
    notYours: 'Only its organiser can duplicate this group',
  },

  update: {
    page: 'Update Group',
    intro: 'Your changes show at once, to everyone who has the page open.',
    submit: 'Update Group',
    done: 'Group Updated',
    unchanged: 'No Group Data Updated',
    failed: 'Something went wrong!',
    loadFailed: 'Error fetching group data',
    notYours: 'Only its organiser can edit this group',
    calledOff: 'A group that is called off cannot be edited',
    calledOffHint: 'To hold it after all, duplicate it and choose a date.',
    scope: 'Apply changes to',
    laterHint:
      'Only what you change or tick is applied. A new date moves the later ones in rhythm.',
  },

  delete: {
    title: 'Are you sure?',
    text: "You won't be able to revert this!",
    requests:
      '{count, plural, one {The one person who has asked for a place is} other {The # people who have asked for a place are}} told too.',
    scope: 'Delete',
    confirm: 'Yes, delete it!',
    done: 'Group deleted successfully!',
    failed: 'The group could not be deleted',
    gone: 'This group has already been deleted.',
  },

  mine: {
    page: 'My Groups',
    intro: 'The groups you organise, and how they are filling up.',
    columns: {
      group: 'Group',
      details: 'Details',
      members: 'Members',
      date: 'Date',
      status: 'Status',
      actions: 'Actions',
    },
    filled: '{percent}% filled',
    requests: '{count, plural, one {# request} other {# requests}} to answer',
    inDraw: '{count, number} in the draw',
    manage: 'Manage',
    duplicate: 'Duplicate',
    moreDates: '{count, plural, one {{count} more date} other {{count} more dates}}',
    edit: 'Edit',
    delete: 'Delete',
    empty: 'Oops! No Groups Yet',
    emptyText: 'Pick a time and a place, and let people find you.',
    createFirst: 'Create Your First Group',
    failed: 'Your groups could not be loaded',
  },
} as const;
