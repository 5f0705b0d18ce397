export const city = {
  loading: 'Buscando ciudades…',
  clear: 'Borrar la ciudad',
  credit: 'Ciudades de GeoNames, CC\u00a0BY\u00a04.0',
  problems: {
    none: 'No hay ninguna ciudad con ese nombre. Prueba con la localidad grande más cercana.',
    failed: 'No se pudieron cargar las ciudades. Revisa tu conexión y pulsa Enter para reintentar.',
    unchosen: 'Elige una ciudad de la lista o deja este campo vacío.',
  },
} as const;
