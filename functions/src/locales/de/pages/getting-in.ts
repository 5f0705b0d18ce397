export const gettingIn = {
  request: {
    asked:
      '{places, plural, one {Du hast noch keinen Platz.} other {Du hast # Plätze angefragt und noch keinen bekommen.}}',
    draw: 'Die Verlosung ist am {moment}. Wir teilen dir das Ergebnis mit.',
    drawing: 'Die Plätze werden gerade verlost. Dein Ergebnis steht in wenigen Minuten hier.',
    late: 'Du hast nach dem Zeitpunkt der Verlosung angefragt und kommst daher nach allen dran, die daran teilnehmen. Dein Ergebnis steht in wenigen Minuten hier.',
    placing:
      'Die Plätze werden gerade in der Reihenfolge der Anfragen vergeben. Dein Ergebnis steht in wenigen Minuten hier.',
    approval: 'Wir sagen dir Bescheid, wenn die Orga geantwortet hat.',
    started:
      'Die Gruppe hat begonnen, bevor deine Anfrage beantwortet wurde. Du hast daher keinen Platz.',
  },

  standing: {
    missed:
      '{missed, plural, =0 {Du bist zuletzt nicht leer ausgegangen. Wer leer ausging, kommt zuerst dran, danach entscheidet das Los.} one {Du bist beim letzten Mal leer ausgegangen und kommst daher vor allen dran, die nicht leer ausgingen.} other {Du bist die letzten # Male leer ausgegangen und kommst daher vor allen dran, die seltener leer ausgingen.}}',
    tooLarge:
      'Für {places} Personen reichen die Plätze nicht, ihr kämt also auf die Warteliste. Bring weniger Gäste mit, um eine Chance zu haben.',
    failed: 'Dein Stand in der Verlosung konnte nicht geladen werden.',
  },

  result: {
    rank: 'Du warst in der Verlosung Nummer {rank, number} von {entrants, number}',
    why: '{missed, plural, =0 {Du warst zuvor nicht leer ausgegangen.} one {Du warst beim letzten Mal leer ausgegangen.} other {Du warst die letzten # Male leer ausgegangen.}} Wer am häufigsten in Folge leer ausging, kommt zuerst dran, bei Gleichstand entscheidet das Los.',
    byLot: 'Allein das Los hat entschieden, und für andere Gruppen wird nichts angerechnet.',
    tooFewLeft:
      'Als du an der Reihe warst, {left, plural, one {war nur noch # Platz} other {waren nur noch # Plätze}} frei, zu wenig für dich und deine Gäste.',
    nextTime: {
      won: 'Da du einen Platz bekommen hast, gehst du ohne Vorrang in die nächste Verlosung.',
      placedSince:
        'Du hast inzwischen einen Platz bekommen und gehst daher ohne Vorrang in die nächste Verlosung.',
      waitlisted:
        'Falls kein Platz mehr für dich frei wird, stehst du dafür bei deiner nächsten Verlosung weiter vorn.',
      'turned-away':
        'Weil du leer ausgegangen bist, stehst du bei deiner nächsten Verlosung weiter vorn.',
    },
  },

  turnedAway: {
    title: 'Diesmal kein Platz',
    text: 'Für dich war kein Platz mehr, und auch die Warteliste war voll.',
  },

  answers: {
    askTitle: 'Die Orga fragt',
    title: 'Deine Antworten',
    none: 'Nicht beantwortet',
    earlier: '{label} (frühere Fassung)',
    prompt:
      '{count, plural, one {Eine Frage wartet auf deine Antwort. Sie ist neu oder wurde geändert.} other {# Fragen warten auf deine Antwort. Sie sind neu oder wurden geändert.}}',
    changed: 'Die Fragen haben sich seit deiner Antwort geändert.',
    answer: 'Fragen beantworten',
    change: 'Antworten ändern',
    save: 'Speichern',
    saved: 'Antworten gespeichert',
    notSaved: 'Deine Antworten konnten nicht gespeichert werden',
    failed: 'Deine Antworten konnten nicht geladen werden.',
  },

  fee: {
    title: 'Bezahlung',
    pay: 'Zahlungslink',
    link: 'Der Link stammt von der Orga und führt zu {host}. {site} wickelt keine Zahlungen ab.',
    direct: 'Was zu zahlen ist, geht an die Orga. {site} wickelt keine Zahlungen ab.',
    notYet: 'Solange du keinen Platz hast, musst du nichts bezahlen.',
    paid: 'Die Orga hat vermerkt, dass du bezahlt hast.',
  },
} as const;
