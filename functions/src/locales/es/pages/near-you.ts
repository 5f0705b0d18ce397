export const nearYou = {
  title: 'Planes cerca de ti',
  label: 'Buscar planes',
  hint: 'Afición o ciudad',
  hintNear: 'Buscar cerca de {city}',
  search: 'Buscar',
  weekend: 'Fin de semana, cerca',
  weekendIn: 'Fin de semana en {city}',
  locating: 'Buscando tu ubicación…',
} as const;
