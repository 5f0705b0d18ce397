export const stored = {
  unnamedMember: 'Miembro',
  formerMember: 'Exmiembro',
  untitledGroup: 'Sin título',
  minimumMissed: {
    booked:
      'El mínimo para seguir adelante era de {minimum} y, al terminar el plazo, {booked, plural, =0 {no había reservado nadie} one {había reservado # persona} other {habían reservado # personas}}.',
    asked:
      'El mínimo para seguir adelante era de {minimum} y, al terminar el plazo, {booked, plural, =0 {no había pedido plaza nadie} one {había pedido plaza # persona} other {habían pedido plaza # personas}}.',
    admitted:
      'El mínimo para seguir adelante era de {minimum} y, al terminar el plazo, {booked, plural, =0 {no se había admitido a nadie} one {se había admitido a # persona} other {se había admitido a # personas}}.',
  },
  report: 'Denuncia del grupo «{name}» (id {id}, titular {ownerId})\n{url}\n\n{reason}',
  clubReport: 'Denuncia del club «{name}» (id {id})\n{url}\n\n{reason}',
  pictureReport: 'Denuncia de una imagen\n{url}\n\n{reason}',
  messageReport: 'Denuncia de un mensaje en el grupo «{name}»\n{url}\n\nEl motivo:\n{reason}',
  reportedMessage: 'El mensaje {groupId}/{id}, de {authorId}:',
  reportByVisitor: 'un visitante',
  reportByFormerMember: 'un exmiembro',
} as const;
