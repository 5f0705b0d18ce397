export const requests = {
  list: {
    title: 'Solicitudes',
    hint: 'Las más antiguas van primero. Una solicitud no ocupa plaza hasta que la admites, y caduca al inicio.',
    started: 'El encuentro ya ha empezado, así que caducarán en unos minutos.',
    calledOff: 'Estaban pendientes cuando se suspendió el encuentro y no necesitan respuesta.',
    nobody: 'No hay solicitudes por responder.',
    select: 'Seleccionar a {name}',
    selectAll: 'Seleccionar todas',
    selectShown: '{count, plural, one {Seleccionar la visible} other {Seleccionar las # visibles}}',
    failed: 'No se pudieron cargar las solicitudes',
  },
  beingPlaced:
    '{count, plural, one {# solicitud tendrá} other {# solicitudes tendrán}} su resultado en unos minutos.',

  admit: {
    action: 'Admitir',
    person: 'Admitir a {name}',
    selected: '{count, plural, =0 {Admitir} other {Admitir #}}',
    question: '{count, plural, one {¿Admitir a {names}?} other {¿Admitir # solicitudes?}}',
    text: '{count, plural, one {Se le avisa.} other {Se admite a {names} por orden de solicitud, y se les avisa.}}',
  },
  decline: {
    action: 'Rechazar',
    person: 'Rechazar a {name}',
    selected: '{count, plural, =0 {Rechazar} other {Rechazar #}}',
    question: '{count, plural, one {¿Rechazar a {names}?} other {¿Rechazar # solicitudes?}}',
    text: '{count, plural, one {Se le avisa, y no podrá} other {Se avisa a {names}, que no podrán}} volver a pedir plaza para esta fecha. Aún podrás cambiar de opinión.',
  },
  word: {
    label: 'Unas palabras',
    hint: '{count, plural, one {Opcional. Las recibe con tu respuesta.} other {Opcional. Cada persona las recibe con tu respuesta.}}',
  },

  forecast: {
    free: '{count, plural, =0 {No hay plazas libres} one {Solo hay # plaza libre} other {Solo hay # plazas libres}}.',
    waiting:
      '{all, plural, one {Pasará} other {{count, plural, one {# de estas solicitudes pasará} other {# de estas solicitudes pasarán}}}} a la lista de espera.',
    refused:
      '{all, plural, one {No se puede admitir a esta persona} other {{count, plural, one {# de estas solicitudes no se puede admitir} other {# de estas solicitudes no se pueden admitir}}}}, porque ahora nadie puede entrar en la lista de espera.',
  },
  report: {
    booked:
      '{count, plural, one {# solicitud consiguió plaza.} other {# solicitudes consiguieron plaza.}}',
    waitlisted:
      '{count, plural, one {# solicitud pasó} other {# solicitudes pasaron}} a la lista de espera.',
    declined: '{count, plural, one {Se rechazó # solicitud} other {Se rechazaron # solicitudes}}.',
    passedOver:
      '{count, plural, one {# solicitud ya se había respondido o retirado, y queda como estaba} other {# solicitudes ya se habían respondido o retirado, y quedan como estaban}}.',
    refused:
      'No había plaza para {names}, así que {count, plural, one {esa solicitud sigue pendiente} other {esas solicitudes siguen pendientes}}.',
    partly:
      '{count, plural, one {Se procesó la primera} other {Se procesaron las # primeras}} de {all, number}. Inténtalo de nuevo para enviar el resto.',
    close: 'Cerrar este resumen',
  },

  closed: {
    declined: {
      title: 'Solicitudes rechazadas',
      hint: 'Estas personas no pueden volver a pedir plaza para esta fecha, pero aún puedes admitirlas.',
    },
    lapsed: {
      title: 'Solicitudes caducadas',
      hint: 'Seguían sin respuesta al inicio. Hasta el final, aún puedes admitirlas si hay plazas.',
    },
    admit: 'Admitir finalmente a {name}',
    backInDraw: 'Vuelve a entrar en el sorteo, como cualquiera que haya pedido plaza.',
    done: {
      waitlisted: '{name} está en la lista de espera',
      requested: '{name} vuelve a estar en el sorteo',
    },
    failed: 'No se pudieron cargar estas solicitudes',
  },

  draw: {
    title: 'El sorteo',
    planned: 'Se sortea el {moment}.',
    due: 'Se sortea en unos minutos.',
    opens: 'Se puede pedir plaza desde el {moment}.',
    byTurns:
      'Van primero quienes llevan más sorteos seguidos sin plaza, y los empates los decide el azar. Las plazas que apartes quedan fuera del sorteo.',
    byLot:
      'Este grupo no está en ninguna serie ni club, así que solo decide el azar. Las plazas que apartes quedan fuera del sorteo.',
    missed: '{count, plural, one {# vez sin plaza} other {# veces sin plaza}}',
    failed: 'No se pudo cargar el sorteo',
    now: {
      action: 'Sortear ahora',
      question: '¿Sortear ahora?',
      text: '{count, plural, =0 {Aún nadie ha pedido plaza, así que nadie entra en el sorteo.} one {La única solicitud recibe su resultado.} other {Las # solicitudes reciben su resultado.}} Se anunció que se podía pedir plaza hasta el {moment}. Quien la pida después del sorteo se lleva lo que quede o va al final de la lista de espera. Esto no se puede deshacer.',
      confirm: 'Sí, sortear',
      done: 'Sorteo hecho',
      failed: 'No se pudo hacer el sorteo',
    },

    order: 'Orden del sorteo',
    drawn:
      '{count, plural, =0 {Nadie había pedido plaza antes del sorteo del {moment}.} one {Se sorteó # solicitud el {moment}.} other {Se sortearon # solicitudes el {moment}.}}',
    orderedByTurns:
      'Fueron primero quienes llevaban más sorteos seguidos sin plaza, y los empates los decidió el azar.',
    orderedByLot: 'Solo decidió el azar.',
    inSteps:
      'Por ahora, {settled, number} de {entrants, number} {settled, plural, one {tiene} other {tienen}} su resultado. El resto lo tendrá en breve.',
    hadMissed:
      '{count, plural, one {Llevaba un sorteo sin plaza.} other {Llevaba # sorteos sin plaza.}}',
    results: {
      booked: 'Consiguió plaza',
      waitlisted: 'En espera',
      'turned-away': 'Lista de espera llena',
    },
    since: {
      booked: 'Ahora tiene plaza.',
      waitlisted: 'Ahora está en la lista de espera.',
      requested: 'Ha vuelto a pedir plaza.',
      cancelled: 'Canceló después.',
      removed: 'Después se le quitó de la lista.',
      released: 'Perdió la plaza por no responder a «¿Aún vienes?».',
      declined: 'Volvió a pedir plaza y su solicitud fue rechazada.',
      lapsed: 'Volvió a pedir plaza y seguía sin respuesta al inicio.',
      'turned-away': 'Volvió a pedir plaza y encontró la lista de espera llena.',
    },
    check: 'Comprobar el sorteo',
    recipe:
      'Los empates se ordenan por el SHA-256 de «seed:userId», de menor a mayor. Esta semilla (seed) se generó en el sorteo, así que nadie podía prever el orden:',
  },

  answers: {
    earlier: 'Texto anterior',
    failed: 'No se pudieron cargar sus respuestas.',
  },

  overflow: {
    offer: '{count, number} sin plaza: ofrecer otra fecha',
    offered: 'Se ofreció otra fecha el {moment}.',
  },
} as const;
