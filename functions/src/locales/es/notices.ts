export const noticeText = {
  title: {
    booked: 'Tienes plaza: {name}',
    waitlisted: 'Estás en la lista de espera: {name}',
    promoted: 'Se ha liberado una plaza y es tuya: {name}',
    cancelled: 'Has cancelado: {name}',
    'left-waitlist': 'Has salido de la lista de espera: {name}',
    'too-large': 'Ya no cabes con tus acompañantes: {name}',
    changed: 'Hay cambios: {name}',
    deleted: 'Eliminado: {name}',
    hidden: 'Retirado del sitio: {name}',
    restored: 'De vuelta en el sitio: {name}',
    'called-off': 'Suspendido: {name}',
    confirmed: 'Sigue adelante: {name}',
    reminder: 'Falta poco: {name}',
    announcement: 'De la organización de {name}',
    question: '¿Aún vienes? {name}',
    released: 'Tu plaza pasó a alguien que esperaba: {name}',
    removed: 'Te han quitado de {name}',
    requested: 'Has pedido plaza: {name}',
    withdrew: 'Has retirado tu solicitud: {name}',
    admitted: 'Te han admitido: {name}',
    'admitted-to-line': 'Solicitud aceptada, en lista de espera: {name}',
    'back-in-draw': 'Vuelves a entrar en el sorteo: {name}',
    declined: 'Tu solicitud fue rechazada: {name}',
    lapsed: 'Tu solicitud quedó sin respuesta: {name}',
    'turned-away': 'Esta vez no hay plaza: {name}',
    won: 'Te ha tocado plaza en el sorteo: {name}',
    lost: 'Esta vez no te ha tocado plaza en el sorteo: {name}',
    admission: 'Sobre tu solicitud: {name}',
    requests: 'Solicitudes por responder: {name}',
    'another-date': 'Otra fecha para ti: {name}',
  },

  when: 'Cuándo: {when}',
  where: 'Dónde: {location}',
  price: 'Precio: {price}',
  online: 'En línea',
  wasPlanned: 'Estaba previsto para el {when}.',
  isCalledOff: 'Se ha suspendido. Estaba previsto para el {when}.',
  standing: {
    booked:
      '{guests, plural, =0 {Tienes plaza.} one {Tienes {places} plazas: para ti y un acompañante.} other {Tienes {places} plazas: para ti y # acompañantes.}}',
    waitlisted:
      'Estás en la lista de espera{guests, plural, =0 {} one { con un acompañante} other { con # acompañantes}} y aún no tienes plaza.',
    requested:
      'Has pedido {guests, plural, =0 {una plaza y aún no la tienes} other {{places} plazas y aún no las tienes}}.',
  },
  awaitsOrganiser: '{standing} Te avisaremos cuando responda la organización.',
  awaitsDraw: '{standing} El sorteo es el {when} y te avisaremos del resultado.',
  word: 'La organización escribe: {message}',
  admittedToLine:
    'La organización ha aceptado tu solicitud, pero ahora mismo no hay plazas suficientes.',
  declined: 'La organización no te ha dado plaza para el {when}.',
  lapsed: 'El grupo empezó antes de que tu solicitud tuviera respuesta, así que no tienes plaza.',
  turnedAway: 'No había plaza para ti, y la lista de espera también está llena.',
  withdrew: 'Ya no estás pidiendo plaza.',
  drawn: {
    why: 'Quedaste en el puesto {rank, number} de {entrants, number} en el sorteo. Van primero quienes llevan más sorteos seguidos sin plaza, y los empates los decide el azar. {missed, plural, =0 {Tú no llevabas ninguno.} one {Tú llevabas uno.} other {Tú llevabas #.}}',
    byLot:
      'Quedaste en el puesto {rank, number} de {entrants, number} en el sorteo, que se decidió al azar.',
    tooFewLeft:
      'Cuando llegó tu turno solo {left, plural, one {quedaba # plaza, y no bastaba} other {quedaban # plazas, y no bastaban}} para ti y tus acompañantes.',
    nextTime: {
      waitlisted:
        'A menos que se libere una plaza para ti, tendrás más prioridad en el próximo sorteo en el que participes.',
      'turned-away':
        'Por quedarte sin plaza, tendrás más prioridad en el próximo sorteo en el que participes.',
    },
  },
  requests:
    '{count, plural, one {Una solicitud espera} other {# solicitudes esperan}} respuesta. Las que no la tengan al inicio caducan.',
  requestsAndMinimum:
    'El mínimo se decide el {when}, y solo cuentan las personas que hayas admitido hasta entonces.',
  anotherDate:
    'No hubo plazas para todo el mundo en {name} el {when}, así que la organización invita a otra fecha a quienes se quedaron esperando. No se te aparta ninguna plaza hasta que reserves.',

  waitlisted: '{standing} Te avisaremos si se libera una para ti.',
  promoted: '{standing} Si no puedes ir, cancela, por favor.',
  leftWaitlist: 'Ya no estás en espera.',
  cancelled: 'Ya no tienes plaza.',
  tooLarge:
    'El grupo tiene ahora {max, plural, one {{max} plaza} other {{max} plazas}} en total, así que {party, plural, =0 {no cabes con tus acompañantes} other {no hay espacio para las # personas de tu reserva}}.',
  bringFewer:
    'Sigues en la lista de espera. Para conservar tu turno, abre el grupo e indica que vas {guests, plural, =0 {sin acompañantes} one {con # acompañante como máximo} other {con # acompañantes como máximo}}.',
  askForFewer:
    'Tu solicitud sigue en pie. Para tener posibilidades, abre el grupo e indica que vas {guests, plural, =0 {sin acompañantes} one {con # acompañante como máximo} other {con # acompañantes como máximo}}.',
  changed: {
    time: 'Nuevo horario: {now}. Antes: {before}.',
    place: 'Nuevo lugar: {now}. Antes: {before}.',
    length: 'Nueva duración: {now}. Antes: {before}.',
    link: 'El enlace del encuentro ha cambiado. El nuevo está en la página del grupo.',
    note: 'Las indicaciones de llegada han cambiado. Están en la página del grupo.',
    answerLapsed:
      'Tu respuesta a «¿Aún vienes?» era para el horario anterior, así que tendrás que volver a responder cuando te preguntemos.',
  },
  deleted: 'Este encuentro no tendrá lugar.',
  hidden:
    'El equipo de este sitio ha ocultado este grupo, así que no cuentes con que se haga. Si lo restaura antes de que empiece, te diremos cuál es tu situación.',
  restored: 'El equipo de este sitio había ocultado este grupo y lo ha restaurado.',
  reason: 'Motivo: {reason}',
  confirmed: 'Han reservado suficientes personas.',
  confirmedByRequests: 'Han pedido plaza suficientes personas.',
  askedAgain: 'El inicio ha cambiado desde que respondiste, así que tienes que volver a responder.',
  answerBy:
    'Responde antes del {when}. Después, tu plaza puede pasar a alguien que esté esperando.',
  released:
    'No recibimos a tiempo tu respuesta a «¿Aún vienes?». Si todavía quieres ir, entra en la lista de espera desde la página del grupo.',
  removed: 'La organización te ha quitado de la lista del {when}.',

  others: {
    changed: 'También hay cambios en estas fechas, que quedan así:',
    same: 'Lo mismo vale para:',
    length: 'con una duración de {length}',
    link: 'con un enlace nuevo',
    note: 'con una nota de llegada nueva',
    draw: 'con sorteo el {when}',
    booked: '{facts} (tienes plaza)',
    waitlisted: '{facts} (estás en la lista de espera)',
    requested: '{facts} (has pedido plaza)',
  },
  conversation: {
    messages: '{count, plural, one {Un mensaje} other {# mensajes}} en {name}',
    replies: '{count, plural, one {Una respuesta} other {# respuestas}} para ti en {name}',
    date: 'En la conversación del {date}.',
  },
  andLater: {
    changed: 'Los encuentros posteriores de la serie también cambian.',
    'called-off': 'Los encuentros posteriores de la serie también se suspenden.',
    deleted: 'Los encuentros posteriores de la serie también se eliminan.',
  },
} as const;
