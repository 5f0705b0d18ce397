export const invitations = {
  title: 'Invitar por correo',
  intro:
    'Cada persona recibe un correo y se une con un clic. Hasta entonces, nadie es miembro. Invita solo a gente que conozca el club.',
  label: 'Direcciones',
  placeholder: 'Ann Lee <ann@example.org>, bob@example.org',
  hint: 'Pégalas desde un correo o una hoja de cálculo, con o sin nombres.',
  file: {
    label: 'Elegir archivo',
    hint: 'O suéltalo aquí: un archivo CSV de Meetup, de Luma, de tus contactos o de una hoja de cálculo. Sustituye lo que haya en el cuadro.',
    unreadable: 'No se pudo leer el archivo. Vuelve a elegirlo.',
    tooLarge:
      'Una lista puede ocupar como máximo {megabytes} MB. Deja solo los nombres y las direcciones, o divídela.',
  },
  check: 'Revisar la lista',
  verify: {
    title: 'Verifica antes tu correo',
    text: 'Las invitaciones salen en tu nombre, así que abre el enlace que enviamos a {email}. Después vuelve aquí.',
  },

  preview: {
    found:
      '{count, plural, =0 {No se encontró ninguna dirección} one {# persona encontrada} other {# personas encontradas}}',
    notSent: 'Aún no se ha enviado nada.',
    none: 'Si tu plataforma anterior no da las direcciones, comparte allí el enlace del club.',
    people: 'Personas encontradas',
    skipped: '{count, plural, one {# omitida} other {# omitidas}}',
    line: 'Línea {line, number}',
    more: 'Ver las {count, number}',
    fewer: 'Ver menos',
    already:
      '{count, plural, one {A # ya se le invitó en los últimos {days} días y no recibirá} other {A # ya se les invitó en los últimos {days} días y no recibirán}} un segundo correo. Si algún correo nuestro está atascado, al enviar la lista se reintenta.',
    passedOver:
      'Omitimos a los miembros, a las personas vetadas y a quien haya rechazado la invitación o no quiera estos correos. Por su privacidad, no decimos quiénes son.',
    firstOnes: 'Envía esas ahora. Si mañana envías la misma lista, se continúa con el resto.',
    tomorrow: 'Envíala mañana.',
    send: 'Enviar {count, plural, one {# invitación} other {# invitaciones}}',
    sendFirst: '{count, plural, one {Enviar la primera} other {Enviar las # primeras}}',
    retry: 'Reintentar envíos',
    edit: 'Editar la lista',
  },
  sent: {
    title:
      '{count, plural, =0 {Si había correos atascados, ya están en camino} one {# invitación está en camino} other {# invitaciones están en camino}}',
    text: 'Las personas aparecen entre tus miembros a medida que se unen. Una invitación sirve durante {days} días.',
    rest: 'Hoy {count, plural, one {quedó fuera # dirección} other {quedaron fuera # direcciones}}. Envía mañana la misma lista: nadie recibe el correo dos veces.',
    again: 'Invitar a más gente',
    back: 'Volver a la lista',
  },
  withdraw: {
    action: 'Retirar las pendientes',
    title: '¿Retirar todas las invitaciones pendientes?',
    text: 'Los enlaces de todas las invitaciones que ha enviado este club dejan de funcionar, y los correos que no han salido ya no se envían. Quienes se han unido siguen siendo miembros. No podrás volver a invitar a estas direcciones hasta {days} días después de su invitación, pero puedes compartir con ellas el enlace del club.',
    confirm: 'Retirar todas',
    done: 'Invitaciones pendientes retiradas',
    failed: 'No se pudieron retirar las invitaciones',
  },

  skipped: {
    noAddress: '«{text}» no tiene ninguna dirección de correo.',
    notAnAddress: '«{text}» no es una dirección de correo, como nombre@example.org.',
    notAscii: '«{text}» tiene una tilde u otro carácter con el que no podemos enviar correos.',
    split:
      '«{text}» puede ser una sola dirección con una errata. Corrígela o, si delante va un nombre, escribe Nombre <dirección>.',
    inTitle:
      '{email} está en el título de la lista. Para invitar a esa dirección, ponla en su propia línea.',
    repeat: '{email} ya está en la línea {line, number} y recibe una sola invitación.',
    further:
      '{email} es otra dirección de una misma persona. Para invitarla también, ponla en su propia línea.',
    otherColumn:
      '{email} no está en la columna de correo. Para invitar a esa dirección, muévela allí.',
  },
  refusals: {
    empty: 'Pega algunas direcciones o elige un archivo.',
    notUtf8:
      'Esta lista no es texto UTF-8. En Excel, elige «Guardar como» y luego «CSV UTF-8». En Hojas de cálculo de Google o en Numbers, descárgala o expórtala como CSV.',
    tooLong:
      'Una lista puede tener {addresses, number} direcciones y {lines, number} líneas. Divídela en partes.',
    overCap:
      'Esta lista tiene {count, plural, one {# dirección nueva} other {# direcciones nuevas}}, y {left, plural, =0 {no queda ninguna} one {queda #} other {quedan #}} de las {most, number} invitaciones de hoy.',
    neverFits:
      'Esta lista tiene {count, number} direcciones nuevas, y en un día se puede invitar como máximo a {most, number}. Divídela o envíala con asManyAsFit.',
    flood: 'Esta dirección ha recibido {most} invitaciones últimamente.',
    unverified: 'Verifica tu correo para invitar a gente. Puedes pedir el enlace desde tu perfil.',
    noMail: 'Este sitio no envía correos. Comparte el enlace de invitación del club.',
    noSignIn:
      'Esta dirección tiene una cuenta. Una invitación puede unirla al club, pero no iniciar sesión en ella.',
    noAccount: 'Esta dirección no tiene una cuenta verificada. Vuelve a abrir la invitación.',
  },

  privacy: 'Qué guardamos',
  decline: {
    page: 'Rechazar invitación',
    before: {
      title: '¿Rechazar esta invitación?',
      text: 'Borramos tu dirección, y este club no podrá volver a invitarte. No se avisa a su organización. Si ya te has unido, sigues siendo miembro.',
    },
    after: {
      title: 'No recibirás más invitaciones de este club',
      text: 'Si ya te has unido, sigues siendo miembro hasta que salgas desde su página. Si no, allí aún puedes unirte o pedir que te admitan.',
    },
    action: 'Rechazar invitación',
    failed: 'No se pudo rechazar la invitación',
  },
  stop: {
    page: 'No recibir invitaciones',
    before: {
      title: '¿Dejar de recibir invitaciones?',
      text: 'Esta invitación se anula, y ningún club de este sitio podrá volver a invitar a tu dirección. Los demás correos que recibas de nuestra parte no cambian.',
    },
    after: {
      title: 'No recibirás más invitaciones',
      text: 'Ningún club podrá volver a invitarte por correo. Aún puedes unirte a un club desde su página.',
    },
    action: 'No recibir ninguna',
    failed: 'No se pudieron desactivar las invitaciones',
  },
} as const;
