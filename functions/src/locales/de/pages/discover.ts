export const discover = {
  title: 'Entdecken',
  titleIn: 'Was ist los in {city}?',
  intro: 'Alle kommenden öffentlichen Termine, die nächsten zuerst.',
  filters: 'Filter',
  search: {
    label: 'Nach Hobby, Ort oder Club suchen',
    hint: 'Hobby, Ort oder Club',
    clear: 'Suche löschen',
  },

  place: {
    label: 'Wo',
    anywhere: 'Überall',
    nearMe: 'In der Nähe',
    position: 'Diese Gegend',
    someCity: 'Eine Stadt',
    chosen: 'Wo: {place}',
    radius: 'Umkreis',
    km: '{km} km',
    within: 'Bis {km} km',
    title: 'Wo suchst du?',
    city: 'Stadt',
    remembered: 'Dieser Browser merkt sich die Stadt.',
    usePosition: 'Meinen Standort nutzen',
    rounded: 'Dein Standort wird auf etwa 5 km gerundet, bevor er dieses Gerät verlässt.',
    close: 'Schließen',
  },

  when: {
    label: 'Wann',
    today: 'Heute',
    weekend: 'Am Wochenende',
    week: 'Nächste 7 Tage',
    dates: 'Zeitraum',
    chosen: 'Zeitraum: {dates}',
    between: '{from} – {to}',
    onwards: 'Ab {from}',
    until: 'Bis {to}',
    title: 'Zeitraum wählen',
    from: 'Von',
    to: 'Bis',
    reversed: 'Der letzte Tag liegt vor dem ersten.',
    apply: 'Anzeigen',
    any: 'Jederzeit',
  },

  what: {
    label: 'Was',
    category: 'Kategorie',
    anyCategory: 'Alle Kategorien',
    open: 'Plätze frei',
    online: 'Online',
  },

  unlocated: {
    denied:
      'Dein Standort ist für diese Website blockiert. Erlaube den Zugriff im Browser oder wähle eine Stadt.',
    unavailable:
      'Dieses Gerät konnte seinen Standort nicht bestimmen. Wähle stattdessen eine Stadt.',
    timeout:
      'Die Standortsuche hat zu lange gedauert. Versuch es noch einmal oder wähle eine Stadt.',
  },

  results: {
    dates: 'Kommende Termine',
    inTitle: 'Mit „{q}“ im Titel',
    elsewhere: 'Mit „{q}“ in den Details',
    count: '{count, plural, =0 {Keine Termine} one {# Termin} other {# Termine}} angezeigt',
    zone: 'Für Tage und Uhrzeiten gilt {zone}.',
    inCity: 'In {city}',
    away: '{city} · {km} km',
    failed: 'Die Termine konnten nicht geladen werden',
    unfinished:
      'Unter den nächsten Terminen passt keiner. Es gibt noch spätere, die du durchsuchen kannst.',
    clubs: 'Clubs',
    members: '{count, plural, one {# Mitglied} other {# Mitglieder}}',
    clubsFailed: 'Passende Clubs konnten nicht geladen werden.',
  },

  empty: {
    nearCity: 'Nichts im Umkreis von {km}\u00a0km um {city}',
    near: 'Nichts im Umkreis von {km}\u00a0km',
    nearText: 'Such etwas weiter weg, mach von zu Hause aus mit oder starte hier die erste Gruppe.',
    filtered: 'Keine passenden Termine',
    filteredNear:
      'Im Umkreis von {km}\u00a0km gibt es andere Termine, aber keinen, der zu diesen Filtern passt.',
    filteredText: 'Versuch es mit weniger Wörtern, anderen Tagen oder weniger Filtern.',
    none: 'Noch steht nichts an',
    noneText: 'Jede Gruppe beginnt damit, dass jemand einen Termin festlegt.',
    allNear: 'Alle Termine in der Nähe',
    clear: 'Filter löschen',
    widen: 'Auf {km} km erweitern',
    everywhere: 'Überall suchen',
    online: 'Online-Gruppen ansehen',
    start: 'Gruppe starten',
  },

  unknownCity: {
    title: 'Diese Stadt kennen wir nicht',
    text: 'Vielleicht ist der Link unvollständig. Wähle eine Stadt oder such überall.',
  },

  reversed: {
    title: 'Dieser Zeitraum endet, bevor er beginnt',
    text: 'Der letzte Tag in diesem Link liegt vor dem ersten.',
    swap: 'Tage tauschen',
  },
} as const;
