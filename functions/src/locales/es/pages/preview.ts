export const preview = {
  site: 'Crea, encuentra y reserva grupos para compartir aficiones a una hora fija, en persona o en línea.',
  discover: 'Grupos de aficiones con próximas fechas, por lugar, día e interés.',
  next: 'Próxima fecha: {when}',
  online: 'En línea',
  calledOff: 'Suspendido',
} as const;
