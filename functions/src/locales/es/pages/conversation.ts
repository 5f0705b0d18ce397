export const conversation = {
  failed: 'No se pudo cargar la conversación.',
  repliesFailed: 'No se pudieron cargar las respuestas.',
  empty: {
    title: 'Aún no hay mensajes',
    member: 'Haz una pregunta o saluda.',
    organiser: 'Las preguntas aparecerán aquí. Puedes empezar con una bienvenida.',
  },
  more: 'Ver más mensajes',
  earlier: '{count, plural, one {Ver # respuesta anterior} other {Ver # respuestas anteriores}}',
  arrived: { first: 'Nuevo mensaje de {name}', reply: 'Nueva respuesta de {name}' },

  organiser: 'Organización',
  deleted: 'Este mensaje se ha eliminado.',
  sent: { now: 'Ahora mismo', minutes: 'Hace {count} min', hours: 'Hace {count} h' },
  private: {
    label: 'Privado',
    own: 'Solo es visible para ti y la organización.',
    other: 'Solo es visible para quien preguntó y la organización.',
  },

  write: {
    label: 'Tu mensaje',
    ask: 'Haz una pregunta o saluda',
    welcome: 'Escribe una bienvenida o una nota para esta página',
    privately: 'Preguntar en privado a la organización',
    public: 'Para cualquiera con sesión iniciada que pueda ver este grupo.',
    notAnnounced:
      'Para cualquiera con sesión iniciada que pueda ver este grupo. Para avisar a quienes tienen plaza, envía un anuncio desde Gestionar.',
    send: 'Enviar',
    sendPrivately: 'Enviar en privado',
    left: '{count, plural, one {Queda # carácter} other {Quedan # caracteres}}',
    over: '{count, plural, one {Sobra # carácter} other {Sobran # caracteres}}',
    failed: 'No se envió. {cause}',
    unsure:
      'Puede que no se haya enviado. {cause} Si lo reenvías sin cambios, aparecerá una sola vez.',
    kept: '{cause} Tu texto sigue aquí para que lo copies.',
  },
  reply: {
    open: 'Responder',
    openPrivately: 'Responder en privado',
    label: 'Tu respuesta',
    to: 'Responder a {name}',
    send: 'Enviar respuesta',
  },

  options: 'Opciones del mensaje de {name}',
  report: 'Denunciar',
  delete: {
    open: 'Eliminar',
    title: '¿Eliminar este mensaje?',
    text: 'Desaparece para todo el mundo y no se puede recuperar.',
    withReplies:
      'Desaparece para todo el mundo y no se puede recuperar. Sus respuestas se mantienen.',
    confirm: 'Eliminar mensaje',
    done: 'Mensaje eliminado',
    failed: 'No se pudo eliminar el mensaje',
  },

  close: { short: 'Cerrar', label: 'Cerrar la conversación', done: 'Conversación cerrada' },
  reopen: { short: 'Reabrir', label: 'Reabrir la conversación', done: 'Conversación reabierta' },
  closedByYou: 'Esta conversación está cerrada. Solo la organización puede escribir en ella.',
  notChanged: 'No se pudo cambiar la conversación',
} as const;
