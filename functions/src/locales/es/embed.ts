export const embed = {
  title: 'Próximas fechas de {club}',
  heading: 'Próximamente',
  more: 'Ver todas las fechas en {site}',
  visit: 'Ver el club en {site}',
  empty: {
    title: 'Aún no hay fechas públicas',
    text: 'Las fechas nuevas aparecerán aquí a medida que se añadan.',
  },
  missing: {
    title: 'No se encontró este club',
    text: 'Puede que haya cerrado o que la dirección esté mal escrita.',
  },
  failed: {
    title: 'No se pudieron cargar las fechas',
    text: 'Inténtalo de nuevo en un momento o abre la página del club.',
  },
} as const;
