export const browse = {
  failed: 'Die Gruppen konnten nicht geladen werden',
  comingUp: 'Demnächst',

  all: {
    page: 'Alle Gruppen',
    title: 'Alle Gruppen',
    intro: 'Finde Leute, die lieben, was du liebst, und sichere dir deinen Platz.',
    searchLabel: 'Nach Titel suchen',
    search: 'Suchen',
    clear: 'Suche löschen',
    sortLabel: 'Sortierung',
    sorts: { latest: 'Neueste', oldest: 'Älteste' },
    showing: 'Ergebnisse für „{search}“',
    noMatch: 'Keine Gruppen mit diesem Titel gefunden.',
    noMatchText: 'Versuch es mit weniger Wörtern oder einem Wortteil.',
    discover: 'In Orten, Clubs und Beschreibungen suchen',
    seeAll: 'Alle Gruppen ansehen',
    none: 'Noch keine Gruppen',
    noneText: 'Mach den Anfang und starte eine.',
    create: 'Gruppe erstellen',
  },

  category: {
    intro: 'Entdecke Gruppen in der Kategorie „{category}“.',
    empty: 'Keine Gruppen',
    emptyText:
      'In dieser Kategorie gibt es zurzeit keine Gruppen. Schau später wieder vorbei oder stöbere in anderen Kategorien.',
    explore: 'Alle Kategorien ansehen',
    emptyToast: 'Keine Gruppen in dieser Kategorie',
    failedToast: 'In dieser Kategorie wurden keine Gruppen gefunden',
  },

  group: {
    page: 'Gruppendetails',
    failed: 'Die Gruppe konnte nicht geladen werden',
    notFound: 'Gruppe nicht gefunden',
    notFoundText:
      'Vielleicht ist der Link unvollständig, oder die Gruppe wurde gelöscht oder von der Website genommen.',
    deletedText: 'Die Orga hat diese Gruppe gerade gelöscht.',
  },
} as const;
