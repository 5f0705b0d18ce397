export const clubNotice = {
  newDates: {
    title: '{count, plural, one {Una fecha nueva} other {# fechas nuevas}} en {club}',
    line: '{name}: {when}{later, plural, =0 {} one { y una fecha más} other { y # fechas más}}',
    label: '{when}{later, plural, =0 {} one { y una fecha más} other { y # fechas más}}',
    more: 'En la página del club hay {more, plural, one {una más} other {# más}}.',
  },
  announcement: 'De la organización de {club}',
  admitted: {
    title: 'Ya eres miembro de {club}',
    line: 'La organización te ha admitido. Puedes ver y reservar todas sus fechas.',
  },
  declined: {
    title: 'Tu solicitud para unirte a {club} fue rechazada',
    line: 'Sus fechas públicas siguen abiertas para ti.',
  },
  member: {
    title: 'Tu rol en {club} ha terminado',
    line: 'Sigues siendo miembro y conservas tus reservas.',
  },
  door: {
    title: 'Ahora ayudas en la puerta de {club}',
    line: 'Puedes ver quién va a sus fechas y registrar las llegadas.',
  },
  organiser: {
    title: 'Ahora formas parte de la organización de {club}',
    line: 'Puedes crear y gestionar sus fechas, admitir miembros y escribir al club.',
  },
  owner: {
    title: 'Ahora eres titular de {club}',
    line: 'Además de organizar, puedes asignar roles, traspasar el club o eliminarlo.',
  },
  removed: {
    title: 'Ya no eres miembro de {club}',
    line: 'La organización te ha quitado de la lista de miembros. Si tienes reservas, las conservas.',
  },
  banned: {
    title: 'Te han vetado en {club}',
    line: 'No puedes unirte ni reservar sus fechas, y pierdes las reservas que tuvieras para las próximas.',
  },
  deleted: {
    title: '{club} ha cerrado',
    line: 'El club se ha eliminado, con todas sus fechas.',
  },

  activity: {
    ofGroup: 'Reservas de {name}',
    ofClub: 'Solicitudes para unirse a {club}',
    line: '{deeds}.',
  },
  deeds: {
    booked: '{count, plural, one {# reserva} other {# reservas}}',
    waitlisted: '{count, plural, one {# entró} other {# entraron}} en la lista de espera',
    cancelled: '{count, plural, one {# cancelación} other {# cancelaciones}}',
    removed: '{count, plural, one {# persona quitada} other {# personas quitadas}} de la lista',
    applied: '{count, plural, one {# solicitud} other {# solicitudes}} para unirse',
  },
  digest: {
    title: 'Lo último de {club}',
    titleOfSeveral: 'Lo último de tus clubes',
    line: '{about}: {news}',
    group: '{name}, {when}',
    places:
      '{activity} Ahora hay {booked, plural, one {# plaza ocupada} other {# plazas ocupadas}} de {places, number}.',
  },

  seriesStopped: {
    title: 'Ya no se añaden fechas a {name}',
    line: 'La serie ha llegado a su límite de fechas. Duplica una fecha para empezar otra serie.',
  },
} as const;
