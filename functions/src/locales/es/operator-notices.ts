export const operatorNotice = {
  hidden: {
    group: {
      title: 'Se ha ocultado tu grupo: {name}',
      line: 'El equipo de este sitio lo ha ocultado, con todas sus fechas. Nadie puede abrirlo, y se ha avisado a quienes tenían reserva para una fecha próxima. Las reservas se conservan por si se restaura.',
    },
    club: {
      title: 'Se ha ocultado tu club: {name}',
      line: 'El equipo de este sitio lo ha ocultado, con todos sus grupos. Nadie puede abrirlos, y se ha avisado a quienes tenían reserva para una fecha próxima. Los miembros y las reservas se conservan por si se restaura.',
    },
    message: {
      title: 'Se ha ocultado tu mensaje en {name}',
      line: 'El equipo de este sitio lo ha retirado de la conversación.',
    },
    picture: {
      title: 'Se ha ocultado una imagen tuya',
      line: 'El equipo de este sitio ha ocultado una imagen que subiste. Ya no aparece en ninguno de los lugares donde se usaba.',
    },
  },
  reason: 'Su motivo: {reason}',
  appeal: 'Si crees que es un error, escribe al equipo desde la página de contacto.',
  restored: {
    group: 'Se ha restaurado tu grupo: {name}',
    club: 'Se ha restaurado tu club: {name}',
    message: 'Se ha restaurado tu mensaje en {name}',
    picture: 'Se ha restaurado tu imagen',
    line: 'El equipo de este sitio ya no oculta este contenido.',
  },
  accountBack: {
    title: 'Tu cuenta vuelve a funcionar',
    line: 'El equipo de este sitio había desactivado tu cuenta y ocultado lo que creaste con ella. Ha deshecho esa medida, y ya puedes volver a iniciar sesión.',
  },
  approved: {
    title: 'Ya puedes publicar',
    line: 'El equipo de este sitio te ha dado su aprobación. Tus grupos y clubes ya no tienen que esperarla, y tampoco los que publiques a partir de ahora.',
  },
  toApprove: {
    title: 'Alguien ha pedido publicar',
    line: 'Hay un grupo o club nuevo pendiente de aprobación. Funciona con su enlace y no aparece en las listas hasta que lo apruebe alguien de la administración.',
  },
} as const;
