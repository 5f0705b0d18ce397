export const later = {
  failed: 'Die späteren Treffen konnten nicht geladen werden.',
  loading: 'Die späteren Treffen werden geladen',
  dates: 'Betroffene Treffen',
  nobody: 'Niemand muss informiert werden.',
  reaches: {
    edit: 'Damit {count, plural, one {wird {count} Treffen} other {werden {count} Treffen}} geändert.',
    'call-off':
      'Damit {count, plural, one {wird {count} Treffen} other {werden {count} Treffen}} abgesagt.',
    delete:
      'Damit {count, plural, one {wird {count} Treffen} other {werden {count} Treffen}} gelöscht.',
  },
  told: 'Wer gebucht hat oder wartet, wird informiert: {bound, select, atLeast {mindestens } other {}}{count, plural, one {{count} Person} other {{count} Personen}}.',
  toldOfEdit:
    'Wo sich Zeit, Ort, Link oder Ankunftshinweis ändern, wird informiert, wer gebucht hat oder wartet: insgesamt {bound, select, atLeast {mindestens } other {}}{count, plural, one {{count} Person} other {{count} Personen}}.',
  requestsToo: 'Dazu zählen auch alle, die einen Platz angefragt haben.',

  edit: {
    keepsStart:
      'Dieses Treffen hat schon begonnen und behält Datum und Uhrzeit, außer du legst den Beginn in die Zukunft. Deine anderen Änderungen gelten auch dafür.',
    laterKeepsStart:
      'Was schon läuft ({dates}), wird nur auf einen Beginn in der Zukunft verschoben.',
    skipped: 'Was abgesagt oder vorbei ist ({dates}), wird nicht geändert.',
    differences: 'Spätere Treffen weichen von diesem ab',
    differencesHint: 'Wähle aus, was sie von diesem übernehmen sollen.',
    differsOn: 'Weicht ab ({dates}).',
    replaced: 'Deine Änderung gilt dann auch dort.',
    venue: 'Ort oder Link',
    opening: 'Buchungsstart',
    fee: 'Preis und Zahlungslink',
    nothingChosen:
      'Noch ist nichts geändert. Wähle aus, was die späteren Treffen von diesem übernehmen sollen.',
    reset: 'Von Hand verschobene Termine wieder in den Rhythmus bringen',
    resetHint:
      'Sonst {count, plural, one {behält dieser Termin ({dates}) sein} other {behalten diese Termine ({dates}) ihr}} Datum und jede von Hand gesetzte Uhrzeit.',
    done: '{count, plural, one {{count} Treffen} other {{count} Treffen}} geändert.',
    keptStart: 'Das schon begonnene Treffen behält seinen Beginn.',
  },
} as const;
