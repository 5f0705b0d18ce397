export const moveIn = {
  page: 'Club einrichten',
  title: '{club} einrichten',
  intro: 'Du kannst jeden Schritt überspringen und findest ihn später unter „Club verwalten“.',
  steps: { dates: 'Termine', people: 'Leute', website: 'Website' },
  next: { dates: 'Weiter: Leute', people: 'Weiter: Website', website: 'Fertig' },
  leave: 'Direkt zum Club',
} as const;
