export const about = {
  page: 'Über uns',
  title: 'Über uns',
  intro:
    'Auf {site} gründest, findest und buchst du Hobbygruppen, die sich zu einer festen Zeit treffen, um die Ecke oder online.',
  mission: {
    title: 'Unsere Mission',
    text: 'Wir bringen Menschen über gemeinsame Hobbys zusammen. Das Skizzenbuch, die Laufschuhe und das ungeöffnete Brettspiel kommen öfter zum Einsatz, wenn am Donnerstag jemand auf dich wartet.',
  },
  promisesTitle: 'Darauf kannst du zählen',
  promises: {
    realTime: {
      title: 'Buchen in Echtzeit',
      text: 'Mit jeder Buchung sinkt die Zahl der freien Plätze, und der letzte wird nie doppelt vergeben.',
    },
    anywhere: {
      title: 'Vor Ort oder online',
      text: 'Jede Gruppe zeigt ihre Ortszeit und deine, damit niemand eine Stunde zu spät kommt.',
    },
    private: {
      title: 'Privat, wo es zählt',
      text: 'Andere Mitglieder sehen deine E-Mail-Adresse nie, und Meeting-Links bekommt nur, wer gebucht hat.',
    },
  },
  team: {
    title: 'Unser Team',
    text: '{site} ist Open-Source-Software, und am wichtigsten sind hier alle, die einen Termin festlegen und die Stühle aufstellen. Wenn du eine Idee hast oder etwas nicht stimmt, lass es uns wissen.',
    action: 'Schreib uns',
  },
} as const;
