export const report = {
  group: 'Denunciar este grupo',
  club: 'Denunciar este club',
} as const;

export const reportForm = {
  message: 'Denunciar este mensaje',
  text: {
    group: 'Tu denuncia llega al equipo de este sitio. No se avisa a la organización.',
    club: 'Tu denuncia llega al equipo de este sitio. No se avisa a la organización del club.',
    message:
      'El mensaje y tu denuncia llegan al equipo de este sitio. No se avisa a quien lo escribió ni a la organización.',
    picture: 'Tu denuncia llega al equipo de este sitio. No se avisa a quien subió la imagen.',
  },
  about: '¿Qué quieres denunciar?',
  parts: {
    group: 'El grupo',
    club: 'El club',
    message: 'El mensaje',
    picture: 'Su imagen',
    clubPicture: 'La imagen del club',
    organiserPhoto: 'La foto de quien organiza',
    authorPhoto: 'La foto de quien lo escribió',
  },
  reason: '¿Cuál es el problema?',
  submit: 'Enviar denuncia',
  sent: 'Gracias. Tu denuncia se ha enviado.',
} as const;
