export const moreDates = {
  title: {
    club: 'More from {club}',
    city: 'More near {city}',
    online: 'More online',
    none: 'Looking for something else?',
  },
  seeClub: 'See all its dates',
  discover: 'Discover what’s on',
} as const;
