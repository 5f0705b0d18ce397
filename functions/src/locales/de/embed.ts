export const embed = {
  title: 'Kommende Termine von {club}',
  heading: 'Demnächst',
  more: 'Alle Termine auf {site}',
  visit: 'Zum Club auf {site}',
  empty: {
    title: 'Noch keine öffentlichen Termine',
    text: 'Neue Termine erscheinen hier, sobald es welche gibt.',
  },
  missing: {
    title: 'Dieser Club wurde nicht gefunden',
    text: 'Vielleicht wurde er aufgelöst, oder die Adresse enthält einen Tippfehler.',
  },
  failed: {
    title: 'Die Termine konnten nicht geladen werden',
    text: 'Versuch es gleich noch einmal oder öffne die Clubseite.',
  },
} as const;
