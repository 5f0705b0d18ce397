export const later = {
  failed: 'No se pudieron cargar los encuentros posteriores.',
  loading: 'Cargando los encuentros posteriores',
  dates: 'Encuentros a los que afecta',
  nobody: 'No hace falta avisar a nadie.',
  reaches: {
    edit: 'Esto cambia {count, plural, one {{count} encuentro} other {{count} encuentros}}.',
    'call-off':
      'Esto suspende {count, plural, one {{count} encuentro} other {{count} encuentros}}.',
    delete: 'Esto elimina {count, plural, one {{count} encuentro} other {{count} encuentros}}.',
  },
  told: 'Se avisa a quienes tienen plaza o esperan: {bound, select, atLeast {al menos } other {}}{count, plural, one {{count} persona} other {{count} personas}}.',
  toldOfEdit:
    'Donde cambie el horario, el lugar, el enlace o la nota de llegada, se avisa a quienes tienen plaza o esperan: {bound, select, atLeast {al menos } other {}}{count, plural, one {{count} persona} other {{count} personas}} en total.',
  requestsToo: 'Eso incluye a quienes han pedido plaza.',

  edit: {
    keepsStart:
      'Este encuentro ya ha empezado, así que conserva su fecha y su hora a menos que le pongas un inicio futuro. Los demás cambios sí se le aplican.',
    laterKeepsStart: 'Lo que ya está en curso solo se mueve a un inicio futuro: {dates}.',
    skipped: 'Lo que se suspendió o ya terminó no cambia: {dates}.',
    differences: 'Los encuentros posteriores son distintos de este',
    differencesHint: 'Marca lo que deben copiar de él.',
    differsOn: 'Cambia en: {dates}.',
    replaced: 'Ahí se sustituye por tu cambio.',
    venue: 'Lugar o enlace',
    opening: 'Apertura de reservas',
    fee: 'Precio y enlace de pago',
    nothingChosen:
      'Aún no cambia nada. Marca lo que los encuentros posteriores deben copiar de este.',
    reset: 'Devolver al ritmo de la serie las fechas movidas a mano',
    resetHint:
      'Si no, {count, plural, one {este encuentro conserva} other {estos encuentros conservan}} su fecha y la hora que se haya puesto a mano: {dates}.',
    done: '{count, plural, one {{count} encuentro cambiado} other {{count} encuentros cambiados}}.',
    keptStart: 'El que ya había empezado conserva su inicio.',
  },
} as const;
