export const moreDates = {
  title: {
    club: 'Más de {club}',
    city: 'Más planes cerca de {city}',
    online: 'Más planes en línea',
    none: '¿Buscas otra cosa?',
  },
  seeClub: 'Ver todas sus fechas',
  discover: 'Descubrir planes',
} as const;
