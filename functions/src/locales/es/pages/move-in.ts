export const moveIn = {
  page: 'Prepara tu club',
  title: 'Prepara {club}',
  intro: 'Puedes saltarte cualquier paso y encontrarlo después en «Gestionar club».',
  steps: { dates: 'Fechas', people: 'Personas', website: 'Web' },
  next: { dates: 'Siguiente: Personas', people: 'Siguiente: Web', website: 'Terminar' },
  leave: 'Ir al club',
} as const;
