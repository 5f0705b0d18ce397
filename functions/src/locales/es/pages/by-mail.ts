export const byMail = {
  title: {
    book: 'Anímate a venir',
    waitlist: 'Espera una plaza',
    ask: 'Pide plaza',
    join: 'Hazte miembro',
    invited: 'Acepta por correo',
  },
  name: 'Nombre',
  email: 'Correo',
  submit: 'Me apunto',
  toWaitlist: 'Esperar',
  toAsk: 'Pedir',
  hint: 'No hace falta contraseña. Te enviamos un enlace para confirmar, que también inicia tu sesión.',
  signInToJoin: 'Entrar y unirse',

  sent: {
    title: 'Revisa tu correo',
    titleAgain: 'Reenviado. Revisa tu correo',
    to: 'Hay un enlace en camino a {email}.',
    held: 'Te apartamos {places, plural, one {tu plaza} other {tus # plazas}}. Hora límite: {time} ({zone}). Usa el enlace antes para {places, plural, one {conservarla} other {conservarlas}}.',
    lapsed:
      'Ya pasó la hora límite: {time} ({zone}). Si aún no has usado el enlace, tu plaza se decidirá cuando lo hagas.',
    undecided: 'Aún no tienes plaza apartada. Se decidirá cuando uses el enlace.',
    waitlist:
      'Ahora mismo no hay plazas suficientes. Usa el enlace para entrar en la lista de espera, o para reservar si para entonces hay plazas libres.',
    draw: 'No tienes plaza apartada. Usa el enlace antes del {moment} para entrar en el sorteo.',
    request: 'No tienes plaza apartada. Usa el enlace para enviar tu solicitud a la organización.',
    open: 'Úsalo para unirte al club.',
    invited: 'Úsalo para aceptar la invitación.',
    approval: 'Úsalo para enviar tu solicitud a la organización.',
    help: '¿No llega? Mira en la carpeta de spam, o corrige aquí la dirección y reenvíalo.',
    again: 'Reenviar',
    another: 'Empezar de nuevo para otra persona',
  },
} as const;
