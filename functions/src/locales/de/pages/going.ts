export const going = {
  hosts: 'Orga: {names}',
  seeAll: 'Alle ansehen',
  seeAllLabel: 'Alle ansehen, die dabei sind',
  title: 'Wer ist dabei',
  close: 'Schließen',
  failed: 'Wer dabei ist, konnte nicht geladen werden.',
  noneShown: 'Niemand wird mit Namen angezeigt.',
  unnamed:
    'Und {count, number} mehr: Gäste, reservierte Plätze oder Personen, die nicht angezeigt werden.',
  ifBooked: {
    shown: 'Wenn du buchst, gilt das auch für dich. Du kannst dich dann verbergen.',
    hidden: 'Wenn du buchst, bleiben dein Name und dein Foto verborgen.',
  },
  turnOff: { group: 'Teilnehmende verbergen', date: 'Teilnehmende dieses Termins verbergen' },
  turnOn: { group: 'Teilnehmende zeigen', date: 'Teilnehmende dieses Termins zeigen' },
  turnedOff: 'Jetzt wird nur noch die Anzahl angezeigt',
  turnedOn: 'Wer dabei ist, wird wieder angezeigt',
  offByYou: 'Namen und Fotos sind verborgen. Alle sehen nur die Anzahl.',
  notChanged: 'Das konnte nicht geändert werden',
} as const;

export const shown = {
  title: {
    shown: 'Andere sehen, dass du dabei bist',
    later: 'Du wirst angezeigt, sobald du einen Platz hast',
    off: 'Du wirst angezeigt, wenn die Orga die Liste einschaltet',
    hidden: 'Du bist verborgen',
    undecided: 'Dürfen andere sehen, dass du dabei bist?',
  },
  audience: {
    group: 'Mit Name und Foto, für alle mit Platz oder auf der Warteliste.',
    club: 'Mit Name und Foto, für die Mitglieder des Clubs und alle mit Platz oder auf der Warteliste.',
  },
  hiddenText: 'Du wirst ohne Namen mitgezählt. Die Orga sieht deine Buchung weiterhin.',
  undecidedText: 'Bis du dich entscheidest, bleibst du verborgen.',
  show: 'Mich zeigen',
  hide: 'Mich verbergen',
  stayHidden: 'Verborgen bleiben',
  nowShown: 'Du bist nicht mehr verborgen',
  nowHidden: 'Du bist unter „Wer ist dabei“ verborgen',
  failed: 'Deine Auswahl konnte nicht gespeichert werden',
} as const;

export const goingSetting = {
  title: 'Wer sieht, dass du dabei bist',
  intro:
    'Die Seite einer Gruppe zeigt deinen Namen und dein Foto allen mit Platz oder auf der Warteliste sowie den Mitgliedern ihres Clubs. Die Orga sieht deine Buchung immer.',
  name: 'Mich beim Buchen verbergen',
  text: 'Gilt nur für neue Buchungen. Eine bestehende änderst du auf der Seite ihrer Gruppe.',
  failed: 'Diese Einstellung konnte nicht geladen werden.',
  notSaved: 'Die Einstellung konnte nicht gespeichert werden',
} as const;
