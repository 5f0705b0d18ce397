export const invitationMail = {
  title: '{inviter} te invita a {club}',
  offer:
    '{club} organiza sus fechas en {site}. Únete para verlas todas, reservar tu plaza y recibir las novedades del club. Basta un clic, sin contraseña.',
  action: 'Abrir tu invitación',
  decline: 'No, gracias. No quiero más invitaciones de este club',
  why: 'Recibes este correo porque {inviter}, de la organización del club, nos dio tu dirección. Si no haces nada, no pasas a ser miembro y borramos la dirección en un plazo de {days, plural, one {# día} other {# días}}.',
  personal: 'El enlace es solo para ti y funciona una sola vez, así que no lo compartas.',
  stop: 'No recibir invitaciones de ningún club',
} as const;
