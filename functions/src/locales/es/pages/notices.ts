export const notices = {
  isNew: 'Nuevo',
  close: 'Cerrar los avisos',
  markAll: 'Marcar leídos',
  notMarked: 'No se pudieron marcar tus avisos como leídos',
  moreDates: 'Ver {count, plural, one {{count} fecha más} other {{count} fechas más}}',
  fewerDates: 'Ver menos fechas',
  empty: 'Todo en calma',
  emptyText:
    'Aquí aparecerán las reservas, los cambios y los recordatorios de tus grupos y clubes.',
  failed: 'No se pudieron cargar tus avisos',

  preferences: {
    title: 'Correo',
    intro:
      'Elige qué te llega también por correo. En la campana aparece todo, elijas lo que elijas.',
    unverified:
      'No se envían correos hasta que verifiques tu dirección. Podrías no enterarte de una plaza que se libera, de un cambio de horario o de lugar, o de que se suspende un grupo.',
    topics: {
      bookings: {
        name: 'Reservas',
        text: 'Cuando consigues plaza, también desde la lista de espera, o la pierdes, y el resultado de una solicitud o un sorteo.',
      },
      changes: {
        name: 'Cambios',
        text: 'Un nuevo horario o lugar, y si un grupo sigue adelante o se suspende.',
      },
      reminders: {
        name: 'Recordatorios',
        text: 'Un día antes del inicio. Si lo desactivas, tampoco recibirás los correos de «¿Aún vienes?».',
      },
      announcements: { name: 'Anuncios', text: 'Lo que la organización escribe a sus grupos.' },
      conversations: {
        name: 'Conversaciones',
        text: 'Las respuestas a lo que escribiste y lo que se escribe en los grupos que organizas. Los mensajes muy seguidos llegan en un solo correo.',
      },
      clubs: {
        name: 'Clubes',
        text: 'Las fechas nuevas, lo que la organización escribe a un club y tu situación como miembro. La página de cada club tiene además un interruptor para sus novedades.',
      },
      organising: {
        name: 'Organización',
        text: 'Las solicitudes de plaza que esperan tu respuesta en cualquier grupo que organices, y las series que dejan de añadir fechas. En un club, también quién ha reservado, cancelado o pedido unirse, en un correo al día como máximo.',
      },
    },
    failed: 'No se pudieron cargar tus preferencias de correo.',
    notSaved: 'No se pudo guardar tu elección',
  },

  unsubscribe: {
    page: 'Darse de baja',
    before: {
      title: '¿Dejar de recibir todos los correos?',
      text: 'Conservas tus reservas, y los avisos seguirán apareciendo en la campana de este sitio.',
    },
    after: {
      title: 'Te has dado de baja',
      text: 'Puedes volver a activar cualquier tipo de correo en tu perfil.',
    },
    action: 'Darse de baja',
    choose: 'Elegir qué correos recibes',
    failed: 'No pudimos darte de baja',
  },
} as const;
