export const stillComing = {
  page: '¿Aún vienes?',
  no: 'No puedo ir',
  openGroup: 'Abrir el grupo',
  openBookings: 'Ir a tus reservas',
  outcomes: {
    asking: { title: '¿Aún vienes?', text: 'Tienes plaza. Dile a la organización si vienes.' },
    confirmed: { title: '¡Nos vemos!', text: 'Gracias por responder. Tu plaza está asegurada.' },
    cancelled: {
      title: 'Tu reserva está cancelada',
      text: 'Gracias por dejar la plaza a otra persona.',
    },
    released: {
      title: 'Tu plaza pasó a alguien que esperaba',
      text: 'No recibimos tu respuesta a tiempo. Si todavía quieres ir, entra en la lista de espera desde la página del grupo.',
    },
    waitlisted: {
      title: 'Estás en la lista de espera',
      text: 'No hay nada que responder. En la página del grupo puedes ver tu puesto.',
    },
    requested: {
      title: 'Has pedido plaza',
      text: 'No hay nada que responder. En la página del grupo puedes ver cómo va tu solicitud.',
    },
    declined: { title: 'Tu solicitud fue rechazada', text: 'No hay nada que responder.' },
    lapsed: {
      title: 'Tu solicitud quedó sin respuesta',
      text: 'No tienes ninguna plaza que confirmar.',
    },
    'turned-away': {
      title: 'Esta vez no hay plaza',
      text: 'No había plaza para ti, y la lista de espera también estaba llena.',
    },
    removed: {
      title: 'Ya no tienes plaza',
      text: 'La organización te ha quitado de la lista.',
    },
    'called-off': {
      title: 'Este grupo se ha suspendido',
      text: 'En la página del grupo se explica por qué.',
    },
    happening: { title: 'Este grupo ya ha empezado', text: 'Ya no hay nada que responder.' },
    done: { title: 'Este grupo ha terminado', text: 'Ya no hay nada que responder.' },
  },
} as const;
