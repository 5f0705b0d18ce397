export const conditions = {
  minimum: {
    missing: '{count, plural, one {Falta # persona} other {Faltan # personas}} para el mínimo',
    enough: 'Por ahora hay suficientes reservas',
    rule: 'Sigue adelante si {count, plural, one {reserva {count} persona} other {reservan {count} personas}} antes del {deadline}. Si no, se suspende y se avisa a todo el mundo.',
    confirmed: 'Sigue adelante',
    confirmedText: 'Al terminar el plazo habían reservado suficientes personas.',
    onceAdmitted: 'Una solicitud cuenta cuando se admite.',
    withDraw: {
      enough: 'Por ahora hay suficientes solicitudes',
      rule: 'Sigue adelante si {count, plural, one {{count} persona pide plaza o reserva} other {{count} personas piden plaza o reservan}} antes del {deadline}. Si no, se suspende y se avisa a todo el mundo.',
      confirmedText: 'Al terminar el plazo habían pedido plaza o reservado suficientes personas.',
    },
  },

  opening: {
    title: 'Las reservas se abren el {moment}',
    text: 'Si quieres, deja esta página abierta: no hace falta recargarla.',
  },

  draw: {
    title: 'No hay prisa: las plazas se sortean',
    when: 'Pide plaza cuando quieras hasta el sorteo del {moment}.',
    whenOpen: 'Cuando se abran las reservas, podrás pedir plaza hasta el sorteo del {moment}.',
    byTurns: 'Quien se queda sin plaza tiene prioridad la próxima vez.',
    byLot: 'Solo decide el azar, así que todo el mundo tiene las mismas posibilidades.',
    asked:
      '{count, plural, =0 {Aún nadie ha pedido plaza.} other {Hay {count, plural, one {# solicitud} other {# solicitudes}}{guests, plural, =0 {} one {, con # acompañante,} other {, con # acompañantes,}} para {places, plural, one {# plaza} other {# plazas}}.}}',
  },
  drawing: {
    title: 'Se están sorteando las plazas',
    text: 'El resultado aparecerá aquí en unos minutos. Quien pida plaza ahora irá detrás de quienes están en el sorteo.',
  },
  drawn: {
    title: 'Las plazas ya se sortearon',
    text: 'Las que queden son para quien reserve primero. La lista de espera empieza por quienes se quedaron sin plaza en el sorteo.',
  },
  approval: {
    title: 'La organización decide quién entra',
    text: 'Pides plaza y recibes la respuesta. Una solicitud no aparta ninguna plaza.',
    full: 'Ahora mismo no hay plazas, así que las personas admitidas pasan a la lista de espera.',
  },

  question: {
    rule: 'Preguntamos «¿Aún vienes?» {days, plural, =0 {{hours, plural, one {{hours} hora} other {{hours} horas}}} other {{days} días}} antes',
    ruleText:
      'Con un toque conservas tu plaza. Si no respondes en la mitad del tiempo que falte para el inicio, puede pasar a alguien que esté esperando.',
    briefRule:
      'Preguntamos «¿Aún vienes?» {days, plural, =0 {{hours, plural, one {{hours} hora} other {{hours} horas}}} other {{days} días}} antes. Responde para conservar tu plaza.',
    title: '¿Aún vienes?',
    deadline: 'Responde antes del {moment} o tu plaza puede pasar a alguien que esté esperando.',
    yes: 'Sí, voy',
    thanks: 'Tu plaza está asegurada. ¡Nos vemos!',
    failed: 'No se pudo guardar tu respuesta',
  },
} as const;
