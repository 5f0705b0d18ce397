export const groupPeople = {
  going: '{count, plural, =0 {Quién va} one {Va # persona} other {Van # personas}}',
  hadPlace: '{count, plural, =0 {Quién iba} one {# tenía plaza} other {# tenían plaza}}',
  nobodyYet: 'Aún nadie tiene plaza.',
  nobody: 'Nadie tenía plaza.',
  off: 'La organización no muestra quién va.',
  shownTo: {
    group:
      'Los nombres y las fotos se muestran a quienes tienen plaza o están en la lista de espera.',
    club: 'Los nombres y las fotos se muestran a los miembros del club y a quienes tienen plaza o están en la lista de espera.',
  },
  canHide: 'Puedes ocultar los tuyos.',
  marks: {
    booked: 'Reservada',
    waitlisted: 'En espera',
    requested: 'Solicitada',
    full: 'Completo',
  },
  conversation: 'Conversación',
  invitation:
    '¿Tienes alguna duda? Pregunta a todo el mundo o solo a la organización. No hace falta reservar antes.',
  invitationClosed: 'Esta conversación no admite mensajes nuevos.',
  signInToAsk: 'Entrar y preguntar',
  signInToRead: 'Entrar para leerla',
} as const;
