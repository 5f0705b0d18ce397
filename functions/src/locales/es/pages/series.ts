export const series = {
  every: { week: 'Cada semana', fortnight: 'Cada dos semanas', month: 'Cada mes' },
  onWeekday: {
    week: 'Cada {weekday}',
    fortnight: 'Cada dos semanas, el {weekday}',
    month:
      'El {week, select, 1 {primer} 2 {segundo} 3 {tercer} 4 {cuarto} other {último}} {weekday} de cada mes',
  },
  preview: 'Fechas',
  pastGap:
    'Por el cambio de hora, el {date} no existe la hora {skipped}, así que ese encuentro empieza más tarde: {actual} ({zone}).',
  scopes: { one: 'Solo este encuentro', later: 'Este y todos los posteriores' },
  dates: 'Encuentros de la serie',
  intro: 'Cada fecha tiene sus propias plazas y se reserva por separado.',
  calledOff: '{date}, suspendido',
  showAll: 'Ver las {count} fechas',
  share: 'Compartir la serie',
  next: 'Próximo encuentro: {date}',
  failed: 'No se pudo cargar esta serie',
} as const;
