/** What organisers read about cities. Apart from `city`, which visitors load too. */
export const cityForm = {
  label: 'City',
  loading: 'Loading…',
  notLoaded: 'The city’s name could not be loaded. It stays as it is unless you choose another.',
  groupHint: {
    public: 'Optional. With one, people nearby find it in Discover.',
    unlisted: 'Optional. It is shown with the location.',
  },
  andLater: 'It is saved for this date and all later ones.',
  clubHint: 'Optional. It is shown on the club’s page, and filled in for its new groups.',
  // {zone} and {current} are such as "Paris time".
  zone: {
    follows: 'The meeting time is in {zone}.',
    differs: '{city} is on {zone}, but this group is on {current}.',
    moves:
      'Switching keeps the date and time as typed. If that moves the start, those who have booked are told.',
    use: 'Use {zone}',
  },
  save: 'Save',
} as const;
