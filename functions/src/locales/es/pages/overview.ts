export const overview = {
  page: 'Resumen',
  welcome: '¡Hola, {name}!',
  intro: 'Los grupos que organizas y las plazas que tienes, de un vistazo.',
  created: 'Grupos creados',
  applied: 'Reservas',
  failed: 'No se pudo cargar tu resumen',
  door: {
    today: 'Hoy organizas tú',
    now: 'Ahora organizas tú',
    open: 'Abrir la lista de puerta',
    booked: '{count, number} de {max, plural, one {# reservada} other {# reservadas}}',
    waiting: '{waiting, number} en espera',
    asking: '{asking, plural, one {# solicitud} other {# solicitudes}}',
  },
  hosting: 'Organizas tú',
  hostingFailed: 'No se pudieron cargar los grupos que organizas.',
  later: 'Tus próximas reservas',
  seeAll: 'Ver todo',
  next: {
    title: 'Tu próxima entrada',
    failed: 'No se pudo cargar tu próxima entrada.',
    none: {
      title: 'Ahora no tienes entradas',
      text: 'Reserva en un grupo y tu entrada te esperará aquí.',
    },
    further: {
      title: 'No hay ninguna entrada que mostrar aquí',
      text: 'La lista completa está en tus reservas.',
    },
    find: 'Buscar un grupo',
    seeAll: 'Ver tus reservas',
  },
} as const;
