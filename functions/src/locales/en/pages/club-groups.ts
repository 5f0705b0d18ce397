/** What the pages of a group say of its club, and of who can see it. */
export const clubGroups = {
  marks: { link: 'By link', members: 'Members only' },
  restricted: {
    page: 'Not open',
    title: 'This is not open to visitors',
    text: 'It is for a club’s members, or it has been taken down. If you are a member or have a booking, try signing in.',
    signIn: 'Sign In',
    closedTitle: 'This is not open to you',
    closedText:
      'It is for a club’s members, or it has been taken down. Ask whoever sent you the link, or sign in with another account.',
  },
  roleLost: 'Your role in the club has changed, so this page has closed.',
  roleFailed: 'Your role in the club could not be loaded',
  duties: {
    organiser: 'You organise this.',
    door: 'You help at the door.',
    doorList: 'Open the door list',
    viewClub: 'View the club',
  },
  join: {
    title: 'Join {club}',
    text: 'Members hear of new dates, and see the groups that are for members only.',
  },
  ban: {
    label: 'Ban them from the club too',
    hint: 'They lose their coming bookings in all of its groups, and cannot join or book until an organiser lifts the ban.',
    done: '{name} was banned from the club',
    failed: 'They could not be banned',
    tickedIn:
      'They are ticked in, so a ban leaves them on this list. To free their place, untick them first.',
    calledOff: 'This meeting is called off, so a ban leaves them on its list.',
  },
  audience: {
    members: 'Every member of the club sees it on the club’s page.',
    open: 'Anyone can join this club, and so see it too.',
    final: 'The move cannot be undone.',
  },
  mine: { none: 'This club has no groups yet.', create: 'Create a group' },
} as const;

// These two stand apart, so that a group's page does not load them.

export const audienceForm = {
  club: 'Club',
  noClub: 'No club',
  loading: 'Loading your clubs…',
  failed: 'Your clubs could not be loaded.',
  notYours: 'You do not organise that club, so this group will not be one of its own.',
  clubHint: 'All of a club’s organisers can manage its groups.',
  moveHint: {
    group:
      'The group moves into the club with its bookings, and cannot be moved out again. The club’s members can see who is going.',
    series:
      'The whole series moves into the club with its bookings, and cannot be moved out again. The club’s members can see who is going.',
  },
  visibility: 'Who Can See It',
  visibilities: {
    public: 'Everyone',
    link: 'Anyone with the link',
    members: 'Members of the club',
  },
  visibilityHints: {
    public: 'It shows in lists and in search.',
    link: 'It stays out of public lists and search.',
    members: 'Only the club’s members, and those who have booked already, can open it.',
  },
  locationHint:
    'Whoever can open the group sees the location. Put a door code in the arrival note, under More options.',
  opensConversation:
    'More people can then read what is in its conversation, apart from private questions.',
  wholeSeries: 'This holds for every date of the series.',
} as const;

export const coOrganiser = {
  title: 'Co-organisers',
  add: 'Add a co-organiser',
  intro: 'Share the work with someone who can edit, manage and announce as you do.',
  introInClub: 'A co-organiser can manage all the groups of {club}.',
  ownerOnly: 'The owner of {club} chooses its organisers.',
  openClub: 'Open the club',
  text: {
    group:
      'Co-organisers work together in a club. This group moves into it with its bookings, and cannot be moved out again. The club’s members can see who is going.',
    series:
      'Co-organisers work together in a club. This whole series moves into it with its bookings, and cannot be moved out again. The club’s members can see who is going.',
  },
  notPublic: 'This group is not public, but it is not hidden within a club.',
  newClub: 'Start a new club',
  name: 'Club Name',
  nameHint: {
    open: 'The club has a public page with this name and yours, where anyone can join.',
    approval:
      'The club has a public page with this name and yours. You approve who joins, and only members see its groups that are not public.',
  },
  submit: 'Get the link',
  link: 'Link for your co-organiser',
  linkHint: 'Send it to one person. It works once, for {days} days.',
  another: 'Get another link',
  linkFailed: 'The link could not be made',
} as const;
