export const browse = {
  failed: 'No se pudieron cargar los grupos',
  comingUp: 'Muy pronto',

  all: {
    page: 'Todos los grupos',
    title: 'Todos los grupos',
    intro: 'Encuentra gente con tus mismos gustos y reserva tu plaza.',
    searchLabel: 'Buscar por título',
    search: 'Buscar',
    clear: 'Borrar búsqueda',
    sortLabel: 'Ordenar por',
    sorts: { latest: 'Más recientes', oldest: 'Más antiguos' },
    showing: 'Resultados de «{search}»',
    noMatch: 'No hay grupos con ese título.',
    noMatchText: 'Prueba con menos palabras o con parte de una.',
    discover: 'Buscar en lugares, clubes y descripciones',
    seeAll: 'Ver todos los grupos',
    none: 'Aún no hay grupos',
    noneText: 'Anímate a crear el primero.',
    create: 'Crear grupo',
  },

  category: {
    intro: 'Explora los grupos de {category}.',
    empty: 'No hay grupos',
    emptyText: 'Ahora mismo no hay grupos en esta categoría. Vuelve más tarde o explora otras.',
    explore: 'Ver todas las categorías',
    emptyToast: 'No hay grupos en esta categoría',
    failedToast: 'No se encontraron grupos en esta categoría',
  },

  group: {
    page: 'Detalles del grupo',
    failed: 'No se pudo cargar el grupo',
    notFound: 'No se encontró el grupo',
    notFoundText:
      'Puede que el enlace esté incompleto o que el grupo se haya eliminado o retirado.',
    deletedText: 'La organización acaba de eliminar este grupo.',
  },
} as const;
