export const announcements = {
  title: 'De la organización',
  earlier: 'Ver anteriores',
  failed: 'No se pudieron cargar los anuncios.',
} as const;
