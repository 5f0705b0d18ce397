export const moreDates = {
  title: {
    club: 'Mehr von {club}',
    city: 'Mehr rund um {city}',
    online: 'Mehr online',
    none: 'Suchst du etwas anderes?',
  },
  seeClub: 'Alle Termine ansehen',
  discover: 'Entdecke, was los ist',
} as const;
