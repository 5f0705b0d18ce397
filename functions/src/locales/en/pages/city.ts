export const city = {
  loading: 'Looking for cities…',
  clear: 'Clear the city',
  credit: 'Cities from GeoNames, CC\u00a0BY\u00a04.0',
  problems: {
    none: 'No city by that name. Try the nearest larger town.',
    failed: 'Cities could not be loaded. Check your connection, then press Enter to try again.',
    unchosen: 'Choose a city from the list, or clear this field.',
  },
} as const;
