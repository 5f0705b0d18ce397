export const organise = {
  viewGroup: 'Ver el grupo',

  form: {
    groupName: 'Nombre del grupo',
    category: 'Categoría',
    categoryPlaceholder: 'Elige una categoría',
    description: 'Descripción',
    imageUrl: 'URL de la imagen',
    imageHint: 'Opcional: la dirección de una imagen. Si subes una, se completa sola.',
    cover: 'Portada',
    meetingType: 'Tipo de encuentro',
    meetingTypes: { location: 'En persona', online: 'Google Meet' },
    location: 'Lugar',
    locationHint:
      'El lugar es público. Pon la dirección exacta o el código de la puerta en la nota de llegada, en «Más opciones».',
    meetLink: 'Enlace de Google Meet',
    meetLinkHint: 'Solo ven el enlace quienes han reservado.',
    startDate: 'Fecha de inicio',
    time: 'Hora de inicio',
    endTime: 'Hora de fin',
    lasts: 'Dura {duration}',
    maxMembers: 'Máximo de plazas',
    more: 'Más opciones',
    moreHint: 'Quién lo ve y quién entra, acompañantes, mínimo, precio, preguntas, zona horaria',
    moreHintNew:
      'Repetir, quién lo ve y quién entra, acompañantes, mínimo, precio, preguntas, zona horaria',
    moreHintInClub: 'Repetir, quién entra, acompañantes, mínimo, precio, preguntas, zona horaria',
    arrivalNote: 'Nota de llegada',
    arrivalNoteHint: 'Opcional y privada: solo la ven quienes han reservado.',
    duration: 'Duración en minutos',
    timeZone: 'Zona horaria',
    timeZoneHint: 'Escribe una ciudad para encontrar su zona.',
    noZone: 'No hay ninguna zona con ese nombre. Prueba con una ciudad grande cercana.',
    verifiedOnly: 'Solo correos verificados',
    verifiedOnlyHint:
      'Solo se puede reservar con un correo verificado. Las reservas ya hechas se mantienen.',
    showGoing: 'Mostrar quién va',
    showGoingHint:
      'Nombres y fotos, para quienes tienen plaza o están en la lista de espera y para los miembros del club. Los demás solo ven el número.',
    admission: 'Quién entra',
    price: 'Precio',
    priceHint:
      'Opcional, como «5 € en la puerta». {site} no gestiona dinero: tú marcas quién ha pagado.',
    paymentLink: 'Enlace de pago',
    paymentLinkHint: 'Opcional y privado: solo lo ven la organización y quienes tienen plaza.',
    questions: 'Preguntas',
    guests: 'Acompañantes por persona',
    guestsHint: 'Cada acompañante ocupa una plaza.',
    guestsUpTo: '{count, plural, =0 {Sin acompañantes} other {Hasta {count}}}',
    repeat: 'Repetir',
    once: 'No se repite',
    count: 'Número de encuentros',
    countHint: 'Cada uno tiene sus propias plazas. Puedes añadir más después.',
    keepGoing: 'Renovar fechas',
    keepGoingHint:
      'A medida que pasan las fechas, se añaden otras para tener siempre ese número por delante, hasta que lo detengas.',
    userName: 'Tu nombre',
    userEmail: 'Tu correo',
    userEmailHint: 'Nunca se muestra a nadie más.',
  },

  preview: {
    label: 'Tu invitación',
    name: 'Ponle nombre a tu grupo',
    when: '¿Cuándo será?',
    where: '¿Dónde será?',
    link: 'El enlace llega con la reserva',
    places: '{places, plural, one {# plaza} other {# plazas}}',
  },

  created: {
    title: 'Tu invitación está lista',
    link: 'Enlace para compartir',
    forMembers: 'Enlace para compartir con los miembros del club',
    dismiss: 'Ocultar el enlace',
  },

  minimum: {
    label: 'Mínimo de personas',
    hint: '¿Pocas reservas? El grupo se suspende solo y avisa a todo el mundo.',
    sentence: 'Sigue adelante si hay {members} con plaza {hours} horas antes',
    members: 'Mínimo de personas con plaza',
    hours: 'Horas de antelación para decidir',
    missing: 'Indica cuántas personas deben reservar o desactiva el mínimo.',
    decided: 'Se decide el {moment}. Los acompañantes cuentan.',
    undated: 'Los acompañantes cuentan.',
    requests: {
      approval: 'Las solicitudes solo cuentan cuando las admites.',
      turns: 'Las solicitudes para el sorteo, también.',
    },
    skipped: 'Ese plazo ya pasó para esta fecha, que sigue adelante sin mínimo.',
  },

  stillComing: {
    label: 'Preguntar «¿Aún vienes?»',
    hint: 'Las plazas de quienes no responden pasan a quienes esperan.',
    sentence: 'Preguntar {hours} horas antes',
    hours: 'Horas de antelación para preguntar',
    missing: 'Indica cuántas horas antes o desactiva la pregunta.',
    asked: 'El correo sale el {moment}.',
    askedAtOnce: 'Ese momento ya pasó, así que el correo sale unos minutos después de guardar.',
    askedAlready:
      'Ya se preguntó a los participantes el {moment}, y no se les vuelve a preguntar para este inicio.',
    tooLate:
      'Falta menos de la mitad de ese tiempo para esta fecha, así que no se pregunta a nadie y nadie pierde su plaza.',
    rule: 'Los participantes tienen la mitad del tiempo restante para responder. Si no hay nadie en espera, nadie pierde su plaza.',
  },

  admissions: {
    'first-come': {
      label: 'Por orden de llegada',
      hint: 'Quien reserva tiene plaza al instante, hasta que se llena el grupo.',
    },
    approval: {
      label: 'Con aprobación',
      hint: 'La gente pide plaza, y tú admites o rechazas.',
    },
    turns: {
      label: 'Por turnos',
      hint: 'La gente pide plaza hasta un sorteo, en el que van primero quienes se quedaron sin ella antes.',
    },
  },

  draw: {
    sentence: 'Sortear {hours} horas antes',
    hours: 'Horas de antelación para sortear',
    planned: 'Se sortea el {moment}. Las plazas que sobren se dan por orden de llegada.',
    undated: 'Las plazas que sobren tras el sorteo se dan por orden de llegada.',
    past: 'Ese momento ya pasó para esta fecha.',
    halfway: 'Ese momento ya pasó para esta fecha, así que se sortea el {moment}.',
    drawn: 'Esta fecha se sorteó el {moment}, y el resultado se mantiene.',
    carries: {
      series: 'Los turnos se conservan de una fecha de esta serie a la siguiente.',
      club: 'Los turnos se conservan entre los grupos sueltos de este club que van por turnos. Cada serie lleva los suyos.',
      nowhere:
        'Los turnos solo se conservan dentro de una serie o un club. Este grupo no está en ninguno, así que solo decide el azar.',
    },
    verified:
      '«Solo correos verificados» está activado más abajo, para que nadie entre en el sorteo con direcciones inventadas. Puedes desactivarlo.',
    unverified:
      '«Solo correos verificados» está desactivado, así que una persona podría entrar en el sorteo con varias direcciones inventadas.',
  },

  opening: {
    label: 'Abrir las reservas más tarde',
    hint: 'Hasta entonces, la página indica cuándo se abren.',
    sentence: 'Abrir {hours} horas antes',
    hours: 'Horas de antelación para abrir reservas',
    missing: 'Indica cuántas horas antes o deja que las reservas se abran ya.',
    planned: 'Las reservas se abren el {moment}.',
    past: 'Eso sería el {moment}, que ya pasó, así que las reservas de esta fecha se abren de inmediato.',
    undated: 'Una semana tiene 168 horas.',
  },

  questions: {
    hint: 'Haz hasta {most} preguntas a quien reserve. Solo esa persona y la organización ven las respuestas.',
    answered:
      'Algunas personas ya han respondido. Si cambias o quitas una pregunta, sus respuestas se conservan con el texto anterior.',
    add: 'Añadir pregunta',
    group: 'Pregunta {number}',
    wording: 'Texto de la pregunta {number}',
    kind: 'Se responde con',
    kinds: { text: 'Texto', choice: 'Una opción' },
    options: 'Opciones',
    optionsHint: 'Una por línea, hasta {most}.',
    required: 'Obligatoria',
    remove: 'Quitar',
    removeOne: 'Quitar la pregunta {number}',
  },

  effects: {
    toApproval:
      '{count, plural, one {La solicitud pendiente no se sortea y espera} other {Las # solicitudes pendientes no se sortean y esperan}} tu respuesta.',
    toTurns:
      '{count, plural, one {La solicitud pendiente entra} other {Las # solicitudes pendientes entran}} en el sorteo del {moment}.',
    drawnAtOnce:
      '{count, plural, one {La solicitud pendiente se sortea} other {Las # solicitudes pendientes se sortean}} en cuanto guardes. Esto no se puede deshacer.',
    placedInOrder:
      'En cuanto guardes, {count, plural, one {la solicitud pendiente recibe plaza o, si no, pasa} other {las # solicitudes pendientes reciben plaza por orden de llegada o, si no, pasan}} a la lista de espera. Esto no se puede deshacer.',
    drawMoves:
      'El sorteo pasa al {moment}, y {count, plural, one {la solicitud pendiente sigue} other {las # solicitudes pendientes siguen}} en él.',
    stayOpen:
      '{count, plural, one {La solicitud pendiente espera} other {Las # solicitudes pendientes esperan}} tu respuesta hasta el nuevo inicio, y se avisa del cambio a quienes pidieron plaza.',
    roomToAdmit:
      'El nuevo máximo no responde a ninguna solicitud. {free, plural, =0 {No deja plazas libres} one {Deja # plaza libre} other {Deja # plazas libres}}, y quien esté en la lista de espera va primero.',
    roomToShare:
      'El nuevo máximo {free, plural, =0 {no deja plazas libres} one {deja # plaza libre} other {deja # plazas libres}} para quienes han pedido una.',
    tooLarge: 'Se avisa a quien ahora, con sus acompañantes, supere el tamaño del grupo.',
    drawStands: 'Esta fecha ya se sorteó. El resultado se mantiene y no se vuelve a sortear.',
    later: {
      'first-come':
        'En cuanto guardes, las solicitudes pendientes de los encuentros posteriores reciben plaza o pasan a la lista de espera.',
      approval: 'Las solicitudes pendientes de los encuentros posteriores esperan tu respuesta.',
      turns: 'Las solicitudes pendientes de los encuentros posteriores entran en sus sorteos.',
    },
  },

  overflow: {
    intro:
      'Otra fecha para quienes se quedaron sin plaza, con los datos de tu grupo. Revisa la fecha y el mínimo sugeridos.',
    invited:
      '{count, plural, =0 {Ya no hay nadie que se haya quedado sin plaza el {date}, así que no se invita ni se avisa a nadie.} one {Se invita a reservar a la única persona que se quedó sin plaza el {date}. No se avisa a nadie más.} other {Se invita a reservar a las # personas que se quedaron sin plaza el {date}. No se avisa a nadie más.}}',
    submit: 'Crear e invitar',
    done: 'Grupo creado. Se ha invitado a quienes se quedaron sin plaza.',
    notYours: 'Solo quien organiza este grupo puede ofrecer otra fecha',
  },

  create: {
    page: 'Crear grupo',
    intro: 'Di qué, dónde y cuándo. La gente podrá reservar en cuanto termines.',
    submit: 'Crear grupo',
    done: 'Grupo creado',
    failed: 'No se pudo crear el grupo',
    copyIntro:
      'Ya tiene los datos de tu grupo. Elige una fecha y comprueba que lo demás siga siendo válido.',
    notYours: 'Solo quien organiza este grupo puede duplicarlo',
  },

  update: {
    page: 'Editar grupo',
    intro: 'Quien tenga la página abierta verá tus cambios al instante.',
    submit: 'Guardar cambios',
    done: 'Grupo actualizado',
    unchanged: 'No hay cambios en el grupo',
    failed: 'Algo salió mal',
    loadFailed: 'No se pudo cargar el grupo',
    notYours: 'Solo quien organiza este grupo puede editarlo',
    calledOff: 'Un grupo suspendido no se puede editar',
    calledOffHint: 'Si al final quieres hacerlo, duplícalo y elige una fecha.',
    scope: 'Qué cambiar',
    laterHint:
      'Solo se aplica lo que cambies o marques. Una fecha nueva mueve las posteriores al mismo ritmo.',
  },

  delete: {
    title: '¿Seguro que quieres eliminarlo?',
    text: 'Esto no se puede deshacer.',
    requests:
      'También se avisa a {count, plural, one {la única persona que ha pedido plaza} other {las # personas que han pedido plaza}}.',
    scope: 'Eliminar',
    confirm: 'Sí, eliminarlo',
    done: 'Grupo eliminado',
    failed: 'No se pudo eliminar el grupo',
    gone: 'Este grupo ya se había eliminado.',
  },

  mine: {
    page: 'Mis grupos',
    intro: 'Los grupos que organizas y cómo se van llenando.',
    columns: {
      group: 'Grupo',
      details: 'Detalles',
      members: 'Participantes',
      date: 'Fecha',
      status: 'Estado',
      actions: 'Acciones',
    },
    filled: '{percent}\u00a0% ocupado',
    requests: '{count, plural, one {# solicitud} other {# solicitudes}} por responder',
    inDraw: '{count, number} en el sorteo',
    manage: 'Gestionar',
    duplicate: 'Duplicar',
    moreDates: '{count, plural, one {{count} fecha más} other {{count} fechas más}}',
    edit: 'Editar',
    delete: 'Eliminar',
    empty: 'Aún no tienes grupos',
    emptyText: 'Elige una hora y un lugar, y deja que la gente te encuentre.',
    createFirst: 'Crea tu primer grupo',
    failed: 'No se pudieron cargar tus grupos',
  },
} as const;
