export const finish = {
  page: 'Tu enlace',

  offers: {
    held: {
      title: 'Ya casi está',
      text: 'Te apartamos {places, plural, one {tu plaza} other {tus {places} plazas}}. Hora límite: {time} ({zone}).',
      action: 'Confirmar reserva',
    },
    book: {
      title: 'Confirma tu reserva',
      text: 'No tienes plaza apartada. La tendrás si aún quedan cuando confirmes.',
      action: 'Confirmar reserva',
    },
    waitlist: {
      title: 'Ahora mismo no hay plazas',
      text: 'Entra en la lista de espera y, cuando sea tu turno, haremos tu reserva y te avisaremos.',
      action: 'Esperar plaza',
    },
    draw: {
      title: 'Confirma tu solicitud',
      text: 'No tienes plaza apartada. Confirma antes del {moment} para entrar en el sorteo.',
      action: 'Pedir plaza',
    },
    approval: {
      title: 'Confirma tu solicitud',
      text: 'No tienes plaza apartada. La organización decide quién va, y te avisaremos de la respuesta.',
      action: 'Pedir plaza',
    },
    behind: {
      title: 'Confirma tu solicitud',
      text: 'Se están dando las plazas a quienes las pidieron antes. Tú vas después, para una plaza o, si no, para la lista de espera.',
      action: 'Pedir plaza',
    },
    join: { title: 'Únete al club', text: 'Un clic y ya eres miembro.', action: 'Unirse al club' },
    apply: {
      title: 'Únete al club',
      text: 'La organización del club aprueba cada solicitud.',
      action: 'Pedir unirse',
    },
    accept: { title: 'Tienes una invitación', action: 'Aceptar invitación' },
    booked: {
      title: 'Ya tienes plaza',
      text: 'Tu reserva no cambia. Inicia sesión para ver tu entrada.',
    },
    waitlisted: {
      title: 'Ya estás en la lista de espera',
      text: 'Conservas tu turno. Inicia sesión para ver cómo va.',
    },
    requested: {
      title: 'Ya has pedido plaza',
      text: 'Tu solicitud no cambia. Inicia sesión para ver cómo va.',
    },
    notOpen: {
      title: 'Las reservas aún no están abiertas',
      text: 'Ahora se abren el {moment}. Tu enlace aún sirve para iniciar sesión.',
    },
    signIn: { title: 'Iniciar sesión', text: 'Un clic, sin contraseña.', action: 'Iniciar sesión' },
    calledOff: {
      title: 'Este grupo se ha suspendido',
      text: 'Tu enlace aún sirve para iniciar sesión.',
    },
    started: {
      title: 'Las reservas están cerradas',
      text: 'Este grupo ya ha empezado. Tu enlace aún sirve para iniciar sesión.',
    },
    groupGone: {
      title: 'Este grupo no está disponible',
      text: 'El grupo se ha eliminado u ocultado, o ahora es solo para los miembros de su club.',
    },
    clubGone: { title: 'Este club ya no existe', text: 'El club se ha eliminado.' },
  },

  for: 'Para {who}{guests, plural, =0 {} one { y {guests} acompañante} other { y {guests} acompañantes}}',
  price: 'Precio: {price}',
  shown:
    'Si tienes plaza, tu nombre puede aparecer en «Quién va». Puedes ocultarlo desde tu entrada.',
  moved: 'El inicio ha cambiado desde nuestro correo. Ahora es el {moment}.',
  fewerGuests:
    'La organización {guests, plural, =0 {ya no admite acompañantes} one {ahora solo admite # acompañante} other {ahora solo admite # acompañantes}}, así que vas con menos gente de la que pediste.',
  questionsChanged: 'La organización acaba de cambiar las preguntas. Revísalas y luego confirma.',
  nameHint: 'Es lo que verán los demás. Sirve cualquier nombre.',
  account: {
    none: 'Con esto también se crea tu cuenta, sin contraseña.',
    exists: 'Esta dirección ya tiene una cuenta, que conserva su nombre.',
    unverified:
      'Esta dirección nunca se verificó, así que al continuar se borra la contraseña de la cuenta y se cierran sus demás sesiones. Puedes crear otra en Perfil.',
  },
  notYou: {
    book: '¿No eres tú? Reserva a tu nombre',
    join: '¿No eres tú? Únete a tu nombre',
    invitation: '¿No eres tú? Únete a tu nombre',
    'sign-in': '¿No eres tú? Usa tu propio correo',
  },
  other: {
    text: 'Has iniciado sesión como {who}, y este enlace es para otra cuenta. ¿Quieres cambiar a ella?',
    action: '{action} con esa cuenta',
    stay: 'No, seguir con la mía',
  },

  already: {
    booked: 'Ya tenías una reserva, así que no ha cambiado nada.',
    waitlisted: 'Ya estabas en la lista de espera, así que no ha cambiado nada.',
    requested: 'Ya habías pedido plaza, así que no ha cambiado nada.',
    joined: 'Ya eras miembro.',
    applied: 'Ya habías pedido unirte.',
  },
  refused: {
    book: 'No tienes reserva',
    join: 'No te has unido',
    text: '{reason} Has iniciado sesión.',
  },
  disabled: {
    title: 'Esta cuenta está desactivada',
    text: 'El enlace no puede iniciar sesión en ella. Si es un error, escríbenos.',
    action: 'Contacto',
  },
  used: {
    title: 'Este enlace ya se usó',
    text: 'Solo funciona una vez. Inicia sesión para seguir aquí: podemos enviarte un enlace para hacerlo.',
  },
  expired: { title: 'Este enlace ha caducado', text: 'Pedir uno nuevo solo lleva un momento.' },
  invitation: {
    joinsAccount:
      'Esta dirección tiene una cuenta, que pasará a ser miembro. Aceptar no inicia sesión en ella.',
    otherAccount:
      'Has iniciado sesión como {who}, y esta invitación es para otra cuenta. Se unirá esa, y tú seguirás como estás.',
    joined: {
      title: '¡Te damos la bienvenida a {club}!',
      text: 'Inicia sesión como {email} para reservar tu primera fecha.',
    },
    switch: 'Cambiar de cuenta',
    refused: 'La cuenta no se ha unido',
    used: {
      title: 'Esta invitación ya se usó',
      text: 'Solo funciona una vez. Inicia sesión para seguir: podemos enviarte un enlace para hacerlo.',
      signedIn: 'Solo funciona una vez. En la página del club puedes ver si eres miembro.',
    },
    expired: {
      title: 'Esta invitación ya no está vigente',
      text: 'Se respondió, se retiró o ha caducado. Si no eres miembro, en la página del club puedes unirte o pedir que te admitan.',
    },
  },
  signedIn: 'Has iniciado sesión, así que puedes continuar de todos modos.',
  unknown:
    'Puede que sea antiguo, que esté incompleto o que lo haya sustituido otro. Busca un correo más reciente o pídelo de nuevo.',
  next: {
    book: 'Abrir el grupo',
    join: 'Abrir el club',
    invitation: 'Abrir el club',
    'sign-in': 'Continuar',
  },

  stop: {
    page: 'No recibir enlaces',
    before: {
      title: '¿Dejar de recibir estos enlaces?',
      text: 'Durante 30 días no enviaremos a tu dirección ningún enlace para iniciar sesión, reservar o unirte, aunque lo pidas. Podrás seguir entrando con contraseña o con Google.',
    },
    after: {
      title: 'Sin enlaces durante 30 días',
      text: 'Mientras tanto, inicia sesión con contraseña o con Google. Si tu cuenta no tiene contraseña, puedes crear una.',
    },
    action: 'Pausar 30 días',
    password: 'Crear una contraseña',
    failed: 'No se pudo pausar el envío de enlaces',
  },
} as const;
