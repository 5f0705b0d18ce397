export const calendarFile = {
  online: 'En línea',
  title: {
    confirmed: '{name}',
    tentative: 'Lista de espera: {name}',
    requested: 'Solicitado: {name}',
    cancelled: 'Cancelado: {name}',
  },
} as const;

export const csv = {
  name: 'Nombre',
  status: 'Estado',
  guests: 'Acompañantes',
  stillComing: 'Aún viene',
  checkedIn: 'Llegada registrada',
  bookedAt: 'Fecha de reserva ({timeZone})',
  held: 'Plaza apartada',
  booked: 'Con plaza',
  waiting: 'En espera',
  requested: 'Plaza solicitada',
  paid: 'Pagado',
  earlierQuestion: '{label} (ya no se pregunta)',
  yes: 'Sí',

  role: 'Rol',
  joinedAt: 'Fecha de alta (UTC)',
  attended: 'Asistencias',
  missed: 'Ausencias',
  roles: {
    applicant: 'Solicitante',
    banned: 'Con veto',
    member: 'Miembro',
    door: 'Puerta',
    organiser: 'Organización',
    owner: 'Titular',
  },
} as const;

export const clubExport = {
  date: 'Fecha',
  time: 'Hora',
  timeZone: 'Zona horaria',
  title: 'Título',
  page: 'Página',

  minutes: 'Minutos',
  category: 'Categoría',
  location: 'Lugar',
  city: 'Ciudad',
  visibility: 'Visibilidad',
  visibilities: { public: 'Público', link: 'Con enlace', members: 'Miembros' },
  places: 'Plazas',
  price: 'Precio',
  description: 'Descripción',
  seriesId: 'ID de la serie',

  attendance: 'Asistencia',
  outcomes: {
    attended: 'Asistió',
    missed: 'Faltó',
    unrecorded: 'Sin registrar',
    booked: 'Con plaza',
    calledOff: 'Suspendido',
  },
  person: 'Persona',
  people: {
    member: 'Miembro',
    outsider: 'No es miembro',
    held: 'Plaza apartada a su nombre',
    former: 'Cuenta eliminada',
  },
  personId: 'ID de la persona',

  tooMany: {
    dates:
      'Una descarga admite hasta {most, number} fechas y este club tiene más. Consúltalas con la API, página a página.',
    places:
      'Una descarga admite hasta {most, number} plazas reservadas y este club tiene más. Aún puedes descargar la lista de cada fecha por separado.',
    text: 'Una descarga admite hasta {most, number} caracteres de descripciones y preguntas, y las fechas de este club tienen más. Consúltalas con la API, página a página.',
  },
} as const;
