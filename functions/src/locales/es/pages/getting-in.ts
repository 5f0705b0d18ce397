export const gettingIn = {
  request: {
    asked:
      '{places, plural, one {Aún no tienes plaza.} other {Has pedido # plazas y aún no tienes ninguna.}}',
    draw: 'El sorteo es el {moment} y te avisaremos del resultado.',
    drawing: 'Se están sorteando las plazas. Tu resultado aparecerá aquí en unos minutos.',
    late: 'Pediste plaza después de la hora del sorteo, así que vas detrás de quienes participan en él. Tu resultado aparecerá aquí en unos minutos.',
    placing:
      'Se están dando las plazas por orden de solicitud. Tu resultado aparecerá aquí en unos minutos.',
    approval: 'Te avisaremos cuando responda la organización.',
    started:
      'El grupo empezó antes de que tu solicitud tuviera respuesta, así que no tienes plaza.',
  },

  standing: {
    missed:
      '{missed, plural, =0 {No llevas ningún sorteo sin plaza. Va primero quien lleve alguno, y después decide el azar.} one {Te quedaste sin plaza en el último sorteo, así que vas por delante de quienes no llevan ninguno sin plaza.} other {Llevas # sorteos seguidos sin plaza, así que vas por delante de quienes llevan menos.}}',
    tooLarge:
      'Pides {places} plazas y no hay tantas, así que irías a la lista de espera. Trae a menos gente para tener posibilidades.',
    failed: 'No se pudo cargar tu prioridad en el sorteo.',
  },

  result: {
    rank: 'Quedaste en el puesto {rank, number} de {entrants, number} en el sorteo',
    why: '{missed, plural, =0 {No llevabas ningún sorteo sin plaza.} one {Llevabas un sorteo sin plaza.} other {Llevabas # sorteos sin plaza.}} Van primero quienes llevan más sorteos seguidos sin plaza, y los empates los decide el azar.',
    byLot: 'Solo decidió el azar, y nada de esto cuenta para otro grupo.',
    tooFewLeft:
      'Cuando llegó tu turno solo {left, plural, one {quedaba # plaza, y no bastaba} other {quedaban # plazas, y no bastaban}} para ti y tus acompañantes.',
    nextTime: {
      won: 'Como conseguiste plaza, en el próximo sorteo empiezas de cero.',
      placedSince: 'Después conseguiste plaza, así que en el próximo sorteo empiezas de cero.',
      waitlisted:
        'A menos que se libere una plaza para ti, tendrás más prioridad en el próximo sorteo en el que participes.',
      'turned-away':
        'Por quedarte sin plaza, tendrás más prioridad en el próximo sorteo en el que participes.',
    },
  },

  turnedAway: {
    title: 'Esta vez no hay plaza',
    text: 'No había plaza para ti, y la lista de espera también estaba llena.',
  },

  answers: {
    askTitle: 'La organización pregunta',
    title: 'Tus respuestas',
    none: 'Sin responder',
    earlier: '{label} (como se preguntaba antes)',
    prompt:
      '{count, plural, one {Tienes una pregunta por responder. Es nueva o ha cambiado.} other {Tienes # preguntas por responder. Son nuevas o han cambiado.}}',
    changed: 'Las preguntas han cambiado desde que respondiste.',
    answer: 'Responder las preguntas',
    change: 'Cambiar respuestas',
    save: 'Guardar',
    saved: 'Respuestas guardadas',
    notSaved: 'No se pudieron guardar tus respuestas',
    failed: 'No se pudieron cargar tus respuestas.',
  },

  fee: {
    title: 'Pago',
    pay: 'Enlace de pago',
    link: 'El enlace es de la organización y lleva a {host}. {site} no gestiona dinero.',
    direct: 'Cualquier pago va a la organización. {site} no gestiona dinero.',
    notYet: 'No hay nada que pagar hasta que tengas plaza.',
    paid: 'La organización ha marcado que ya pagaste.',
  },
} as const;
