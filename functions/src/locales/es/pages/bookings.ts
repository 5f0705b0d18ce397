export const bookings = {
  actions: {
    visitor: 'Entrar y reservar',
    open: 'Reservar',
    visitorAsks: 'Entrar y pedir plaza',
    ask: 'Pedir plaza',
    'not-open': 'Aún no abre',
    declined: 'Rechazada',
    lapsed: 'Solicitud caducada',
    booked: 'Ya tienes plaza',
    full: 'Completo',
    removed: 'Fuera de la lista',
    banned: 'No puedes reservar',
    closed: 'Reservas cerradas',
    over: 'Ya terminó',
    'called-off': 'Suspendido',
  },
  booked: 'Reserva hecha',
  failed: 'No se pudo reservar',
  requested: 'Has pedido plaza',
  requestFailed: 'No se pudo enviar tu solicitud',
  declined: 'La organización ha rechazado tu solicitud para esta fecha.',
  lapsed: 'El grupo empezó antes de que tu solicitud tuviera respuesta.',
  paid: 'Pagado',
  loadFailed: 'No se pudo cargar tu reserva.',
  holds:
    '{guests, plural, =0 {Tienes plaza.} one {Tienes {places} plazas: para ti y {guests} acompañante.} other {Tienes {places} plazas: para ti y {guests} acompañantes.}}',
  stillComing: 'Has confirmado que vienes.',
  overdue:
    'El plazo para responder ha pasado. Responde ya, antes de que tu plaza pase a alguien que espera.',
  released:
    'Tu plaza pasó a alguien que esperaba, porque no recibimos a tiempo tu respuesta a «¿Aún vienes?».',
  removedFrom: {
    group: 'La organización te ha quitado de la lista, así que no puedes reservar en este grupo.',
    series:
      'La organización te ha quitado de la lista, así que no puedes reservar ninguna fecha de esta serie.',
  },
  banned: 'La organización del club te ha vetado, así que no puedes reservar en sus grupos.',
  bookedAlready: '¿Tienes plaza? Inicia sesión',
  signInAhead: 'Inicia sesión ya y gana tiempo',
  editGroup: 'Editar grupo',
  manage: 'Gestionar',

  guests: {
    label: 'Quién viene',
    party:
      '{count, plural, =0 {Solo yo} one {Yo + {count} acompañante} other {Yo + {count} acompañantes}}',
    plus: '{count, plural, =0 {} one {+ {count} acompañante} other {+ {count} acompañantes}}',
    tooMany:
      'Ahora mismo no hay plazas para {places} personas. Trae a menos gente o espera con tus acompañantes.',
    save: 'Guardar',
    saved: 'Acompañantes actualizados',
    failed: 'No se pudieron cambiar tus acompañantes',
  },

  line: {
    join: 'Esperar plaza',
    joined: 'Has entrado en la lista de espera',
    waiting: 'Estás en la lista de espera.',
    position:
      '{position, plural, =1 {Tienes el primer puesto de la lista.} other {Tienes el puesto {position} de la lista.}}',
    promise:
      'Cuando sea tu turno y {places, plural, one {se libere una plaza} other {se liberen {places} plazas}}, haremos tu reserva y te avisaremos.',
    started: 'El grupo ya ha empezado. Hasta que termine, la organización aún puede admitirte.',
    cannotFit:
      'No caben {places} personas: el grupo tiene {max, plural, one {{max} plaza} other {{max} plazas}} en total.',
    shrink:
      'Ven {most, plural, =0 {sin acompañantes} one {con {most} acompañante como máximo} other {con {most} acompañantes como máximo}} y conservarás tu turno.',
  },

  leave: {
    action: 'Dejar de esperar',
    title: '¿Salir de la lista de espera?',
    text: 'Si vuelves a entrar más tarde, irás al final de la lista.',
    confirm: 'Sí, salir',
    done: 'Has salido de la lista de espera',
    refused: 'No se pudo salir de la lista de espera. Inténtalo de nuevo.',
    failed: 'Hubo un error al salir de la lista de espera.',
  },

  withdraw: {
    action: 'Retirar solicitud',
    title: '¿Retirar tu solicitud?',
    text: 'Puedes volver a pedir plaza mientras las reservas sigan abiertas.',
    confirm: 'Sí, retirarla',
    done: 'Solicitud retirada',
    refused: 'No se pudo retirar tu solicitud. Inténtalo de nuevo.',
    failed: 'Hubo un error al retirar tu solicitud.',
  },

  questions: {
    optional: '(opcional)',
    choose: 'Elige…',
    private: 'Solo la organización ve tus respuestas.',
    changed:
      'La organización ha cambiado o quitado «{label}», así que no se envía lo que respondiste:',
  },

  checkIn: {
    action: 'Código de acceso',
    text: 'Muéstralo a la organización cuando llegues.',
    done: 'Tu llegada está registrada.',
    close: 'Cerrar',
  },

  unverified: {
    verify: 'Verifica tu correo',
    booked: '¿Quieres un recordatorio y un correo si cambian los planes?',
    waiting: '¿Quieres un correo cuando consigas plaza?',
    requested: '¿Quieres el resultado por correo?',
  },

  verifiedOnly: {
    rule: 'En este grupo solo se puede reservar con un correo verificado.',
    action: 'Verificar y reservar',
    text: 'Cuando esté verificado, vuelve a esta página y reserva.',
    toWrite: 'Verifica para escribir',
    toWriteText: 'Cuando esté verificado, vuelve a esta página y escribe.',
    close: 'Cerrar',
  },

  access: {
    join: 'Conectarse · {time}',
    yourTime: '(tu hora)',
    locked: 'Reserva para ver el enlace',
    closed: 'El enlace es para quienes tienen plaza',
    completed: 'El encuentro ha terminado',
    arrivalNote: 'Cuando llegues',
    failed: 'No se pudieron cargar los detalles para participantes.',
  },

  cancel: {
    action: 'Cancelar reserva',
    title: '¿Cancelar la reserva?',
    text: '¿Seguro que quieres cancelar esta reserva?',
    confirm: 'Sí, cancelarla',
    done: 'Reserva cancelada',
    refused: 'No se pudo cancelar la reserva. Inténtalo de nuevo.',
    failed: 'Hubo un error al cancelar la reserva.',
  },
  cancelEffects: {
    approval: 'Para volver, tendrías que pedir plaza y que te admitieran otra vez.',
    final: 'El grupo ya ha empezado, así que no podrás volver a reservar.',
    onRecord:
      'Solo desaparece de tus propias listas. El registro del encuentro que guarda la organización no cambia.',
  },
  nothingToCancel: 'No había ninguna reserva que cancelar.',
} as const;
