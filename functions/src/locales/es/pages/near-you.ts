export const nearYou = {
  title: 'Planes cerca de ti',
  label: 'Buscar planes',
  hint: 'Afición o ciudad',
  hintNear: 'Buscar cerca de {city}',
  search: 'Buscar',
  weekend: 'Este fin de semana, cerca',
  weekendIn: 'Este fin de semana en {city}',
  locating: 'Buscando tu ubicación…',
} as const;
