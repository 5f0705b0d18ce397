export const ticket = {
  booked: { label: 'Tu entrada', title: 'Tienes plaza', view: 'Ver tu entrada' },
  waiting: {
    label: 'Tu turno en la lista de espera',
    title: 'En la lista de espera',
    view: 'Ver tu turno',
  },
  requested: { label: 'Tu solicitud', title: 'Has pedido plaza', view: 'Ver tu solicitud' },
  asked: 'Responde a «¿Aún vienes?» para conservar tu reserva.',
  thisDateOnly: 'Solo esta fecha',
  directions: 'Cómo llegar',
  invite: 'Invitar a alguien',
  inviteMember: 'Invitar a alguien del club',
} as const;
