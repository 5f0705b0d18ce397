export const calendar = {
  add: 'Añadir al calendario',
  google: 'Google Calendar',
  file: 'Apple, Outlook u otro (.ics)',
  fileFailed: 'No se pudo descargar el archivo de calendario',

  feed: {
    title: 'Suscripción de calendario',
    intro:
      'Suscríbete una vez, y tus reservas y tus propios grupos aparecerán en tu calendario, siempre al día.',
    show: 'Ver mi dirección',
    address: 'Dirección de suscripción',
    secret:
      'No la compartas: quien la tenga puede ver dónde vas a estar. En Google Calendar, pégala en «Otros calendarios», «Desde URL».',
    subscribe: 'Suscribirse',
    copy: 'Copiar',
    failed: 'No se pudo cargar tu dirección de suscripción',
    reset: {
      action: 'Restablecer dirección',
      title: '¿Restablecer la dirección de suscripción?',
      text: 'La dirección anterior dejará de funcionar, así que tendrás que poner la nueva en cada uno de tus calendarios.',
      confirm: 'Sí, restablecerla',
      done: 'Tu suscripción tiene una dirección nueva',
      failed: 'No se pudo restablecer la dirección',
    },
  },
} as const;
