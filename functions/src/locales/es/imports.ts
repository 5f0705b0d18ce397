export const imports = {
  file: {
    notUtf8:
      'Este archivo no es texto UTF-8. Si es un .zip, descomprímelo y elige el archivo .ics que contiene. Si no, vuelve a exportar el calendario, o abre el archivo en un editor de texto y usa «Guardar como» con la codificación UTF-8.',
    notACalendar:
      'Este archivo no es un calendario: le falta la línea BEGIN:VCALENDAR. Elige uno que termine en .ics.',
    cutShort:
      'Este calendario está incompleto: le falta la línea END:VCALENDAR. Vuelve a descargarlo.',
    tooManyEntries:
      'Este calendario tiene más de {most, number} eventos. Exporta un periodo más corto o solo el calendario del club.',
  },
  problem: {
    noStart: 'No tiene inicio.',
    badDate: '«{text}» no se puede leer como fecha ni como duración.',
    endsFirst: 'Termina antes de empezar.',
    tooLong: 'Dura más de {days} días, que es el máximo para un grupo.',
    badRule: 'No se puede leer su regla de repetición: {rule}',
    hardRule: 'Se repite demasiadas veces para poder calcularlas.',
    noTime:
      'El archivo tiene demasiadas repeticiones para calcularlas todas. Exporta este evento por separado.',
    twice: 'Aparece dos veces en el archivo.',
  },
  note: {
    shortened: 'El campo «{field}» se acorta a {limit, number} caracteres.',
    linkMoved:
      'Los datos para conectarse solo se muestran a quienes tienen plaza, y no en la descripción.',
    otherTime: 'En el club figura el {when}, y una importación no cambia esa fecha.',
    similar: 'El club tiene una fecha parecida el {when}. Marca esta solo si es otra distinta.',
    unreadLine: 'Se omite una línea que no se puede leer: {line}',
    unknownZone:
      'No se reconoce la zona horaria «{name}», así que la hora se interpreta en {timeZone}.',
    cut: 'Se sigue repitiendo, pero una importación abarca como máximo {days} días y {most} fechas. Una serie puede añadir más por sí sola: busca «Renovar fechas» en Gestionar.',
    full: 'Una importación admite {most} fechas, así que {left, plural, one {queda # sin mostrar} other {quedan # sin mostrar}}.',
  },
  noRepeat:
    'Una fecha importada no lleva repeat. Usa el mismo series.key en las fechas de una serie.',
  notDates: 'dates debe ser una lista de 1 a {most} fechas.',
} as const;
