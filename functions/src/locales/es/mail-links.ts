export const mailLinks = {
  book: {
    title: 'Confirma tu reserva en {site}',
    requestTitle: 'Confirma tu solicitud en {site}',
    asked: 'Alguien indicó esta dirección para un grupo de {category} el {when}.',
    held: 'Te apartamos {places, plural, one {una plaza} other {# plazas}}. Hora límite: {time} ({zone}). Después, dependerá de las plazas que queden.',
    undecided:
      'No tienes plaza apartada, así que confirma pronto: dependerá de las que queden en ese momento.',
    waitlist:
      'Ahora mismo no hay plazas suficientes, así que al confirmar entras en la lista de espera.',
    draw: 'Sus plazas se sortean el {when}. Confirma antes para entrar en el sorteo.',
    approval: 'Al confirmar, pides plaza a la organización. Te avisaremos de su respuesta.',
    link: 'El enlace inicia tu sesión y funciona una sola vez, durante un día como máximo, así que no lo compartas. Si ya habías reservado, esa reserva no cambia.',
    action: 'Abrir y confirmar',
  },
  join: {
    title: 'Confirma que te unes a un club en {site}',
    link: 'Alguien indicó esta dirección para unirse a un club. El enlace te muestra cuál es. Inicia tu sesión y funciona una sola vez, durante un día como máximo, así que no lo compartas.',
    action: 'Ver el club y confirmar',
  },
  'sign-in': {
    title: 'Tu enlace para iniciar sesión en {site}',
    link: 'El enlace funciona una sola vez, durante una hora como máximo, así que no lo compartas. Si esta dirección aún no tiene cuenta, el enlace crea una.',
    action: 'Iniciar sesión',
  },
  notYou: 'Si no lo has pedido tú, ignora este correo. Borramos la petición en el plazo de un día.',
  stop: 'No recibir estos correos durante {days} días',
} as const;
