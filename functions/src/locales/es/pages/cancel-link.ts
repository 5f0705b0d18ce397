export const cancelLink = {
  since: {
    booked: 'Reservaste el {moment}',
    waitlisted: 'En espera desde el {moment}',
    requested: 'Pediste plaza el {moment}',
  },
  waiting:
    'Estás esperando {guests, plural, =0 {una plaza} one {con un acompañante} other {con # acompañantes}}.',
  asking:
    'Has pedido {guests, plural, =0 {una plaza} other {{places} plazas}} y aún no tienes ninguna.',
  keep: {
    booked: 'Mantener mi reserva',
    waitlisted: 'Seguir en espera',
    requested: 'Mantener mi solicitud',
  },
  left: {
    waitlisted: 'Ya no estás esperando plaza.',
    requested: 'Ya no estás pidiendo plaza.',
  },
  kept: 'No se ha cancelado nada',
  states: {
    cancelled: { title: 'Tu reserva está cancelada', text: 'Gracias por avisar.' },
    released: {
      title: 'Tu plaza pasó a alguien que esperaba',
      text: 'No recibimos a tiempo tu respuesta a «¿Aún vienes?», así que no hay nada que cancelar.',
    },
    removed: {
      title: 'Ya no estás en la lista',
      text: 'La organización te ha quitado de ella, así que no hay nada que cancelar.',
    },
    declined: {
      title: 'Tu solicitud fue rechazada',
      text: 'La organización no te ha dado plaza, así que no hay nada que cancelar.',
    },
    lapsed: {
      title: 'Tu solicitud quedó sin respuesta',
      text: 'Caducó cuando empezó el grupo, así que no hay nada que cancelar.',
    },
    'turned-away': {
      title: 'Esta vez no hay plaza',
      text: 'No había espacio para ti, ni siquiera en la lista de espera, así que no hay nada que cancelar.',
    },
    'called-off': { title: 'Este grupo se ha suspendido', text: 'No hace falta cancelar.' },
    'checked-in': { title: 'Tu llegada está registrada', text: 'Ya es tarde para cancelar.' },
    over: { title: 'Este grupo ha terminado', text: 'Ya no hay nada que cancelar.' },
    hidden: {
      title: 'Este grupo se ha retirado',
      text: 'El equipo de este sitio lo ha ocultado. Tu reserva se conserva, y te avisaremos si el grupo se restaura.',
    },
    deleted: { title: 'Este grupo se ha eliminado', text: 'Tu reserva se eliminó con él.' },
  },
  findGroup: 'Buscar otro grupo',
} as const;
