export const requests = {
  list: {
    title: 'Anfragen',
    hint: 'Die ältesten stehen oben. Eine Anfrage belegt erst einen Platz, wenn du sie zulässt, und verfällt mit dem Beginn.',
    started: 'Das Treffen hat begonnen, daher verfallen diese Anfragen in wenigen Minuten.',
    calledOff:
      'Diese Anfragen waren offen, als das Treffen abgesagt wurde, und brauchen keine Antwort.',
    nobody: 'Keine Anfrage wartet auf Antwort.',
    select: '{name} auswählen',
    selectAll: 'Alle auswählen',
    selectShown: '{count, plural, one {Die angezeigte} other {Die # angezeigten}} auswählen',
    failed: 'Die Anfragen konnten nicht geladen werden',
  },
  beingPlaced:
    '{count, plural, one {# Anfrage bekommt} other {# Anfragen bekommen}} in wenigen Minuten ihr Ergebnis.',

  admit: {
    action: 'Zulassen',
    person: '{name} zulassen',
    selected: '{count, plural, =0 {Zulassen} other {# zulassen}}',
    question: '{count, plural, one {{names} zulassen?} other {# Anfragen zulassen?}}',
    text: '{count, plural, one {Die Person wird informiert.} other {{names} werden in der Reihenfolge ihrer Anfragen zugelassen und informiert.}}',
  },
  decline: {
    action: 'Ablehnen',
    person: '{name} ablehnen',
    selected: '{count, plural, =0 {Ablehnen} other {# ablehnen}}',
    question: '{count, plural, one {{names} ablehnen?} other {# Anfragen ablehnen?}}',
    text: '{count, plural, one {Die Person wird informiert und kann} other {{names} werden informiert und können}} für diesen Termin nicht noch einmal anfragen. Du kannst es dir später noch anders überlegen.',
  },
  word: {
    label: 'Ein paar Worte dazu',
    hint: '{count, plural, one {Optional. Die Person bekommt sie mit deiner Antwort.} other {Optional. Alle bekommen sie mit deiner Antwort.}}',
  },

  forecast: {
    free: '{count, plural, =0 {Es ist kein Platz} one {Es ist nur # Platz} other {Es sind nur # Plätze}} frei.',
    waiting:
      '{all, plural, one {Die Person kommt} other {{count, plural, one {# dieser Anfragen kommt} other {# dieser Anfragen kommen}}}} auf die Warteliste.',
    refused:
      '{all, plural, one {Die Person kann} other {{count, plural, one {# dieser Anfragen kann} other {# dieser Anfragen können}}}} nicht zugelassen werden, da jetzt niemand mehr auf die Warteliste kann.',
  },
  report: {
    booked:
      '{count, plural, one {# Anfrage hat ihren Platz bekommen.} other {# Anfragen haben ihre Plätze bekommen.}}',
    waitlisted: '{count, plural, one {# Anfrage kam} other {# Anfragen kamen}} auf die Warteliste.',
    declined: '{count, plural, one {# Anfrage wurde} other {# Anfragen wurden}} abgelehnt.',
    passedOver:
      '{count, plural, one {# Anfrage war} other {# Anfragen waren}} schon beantwortet oder zurückgezogen und {count, plural, one {blieb} other {blieben}} unverändert.',
    refused:
      'Für {names} war kein Platz, daher {count, plural, one {ist diese Anfrage} other {sind diese Anfragen}} noch offen.',
    partly:
      '{count, plural, one {Die erste von {all, number} wurde} other {Die ersten # von {all, number} wurden}} übermittelt. Versuch es noch einmal, um den Rest zu senden.',
    close: 'Bericht schließen',
  },

  closed: {
    declined: {
      title: 'Abgelehnte Anfragen',
      hint: 'Diese Personen können für den Termin nicht noch einmal anfragen, aber du kannst sie doch noch zulassen.',
    },
    lapsed: {
      title: 'Verfallene Anfragen',
      hint: 'Sie blieben bis zum Beginn unbeantwortet. Bis zum Ende kannst du sie noch zulassen, wenn Platz ist.',
    },
    admit: '{name} doch zulassen',
    backInDraw: 'Die Person kommt wieder in die Verlosung, wie alle, die angefragt haben.',
    done: {
      waitlisted: '{name} steht auf der Warteliste',
      requested: '{name} ist wieder in der Verlosung',
    },
    failed: 'Diese Anfragen konnten nicht geladen werden',
  },

  draw: {
    title: 'Die Verlosung',
    planned: 'Verlost wird am {moment}.',
    due: 'Verlost wird in wenigen Minuten.',
    opens: 'Mitglieder können ab {moment} anfragen.',
    byTurns:
      'Wer am häufigsten in Folge leer ausging, kommt zuerst dran, bei Gleichstand entscheidet das Los. Plätze, die du reservierst, werden nicht verlost.',
    byLot:
      'Diese Gruppe gehört zu keiner Serie und keinem Club, also entscheidet allein das Los. Plätze, die du reservierst, werden nicht verlost.',
    missed: '{count}× ohne Platz',
    failed: 'Die Verlosung konnte nicht geladen werden',
    now: {
      action: 'Jetzt verlosen',
      question: 'Jetzt verlosen?',
      text: '{count, plural, =0 {Noch hat niemand angefragt, also wird niemand ausgelost.} one {Die eine Anfrage bekommt ihr Ergebnis.} other {Die # Anfragen bekommen ihre Ergebnisse.}} Den Mitgliedern wurde gesagt, dass sie bis {moment} anfragen können. Wer nach der Verlosung anfragt, bekommt, was übrig ist, oder kommt ans Ende der Warteliste. Das lässt sich nicht rückgängig machen.',
      confirm: 'Ja, jetzt verlosen',
      done: 'Die Plätze sind verlost',
      failed: 'Die Verlosung hat nicht geklappt',
    },

    order: 'Ausgeloste Reihenfolge',
    drawn:
      '{count, plural, =0 {Bis zur Verlosung am {moment} hatte niemand angefragt.} one {# Anfrage war in der Verlosung am {moment}.} other {# Anfragen waren in der Verlosung am {moment}.}}',
    orderedByTurns:
      'Wer am häufigsten in Folge leer ausgegangen war, kam zuerst dran, bei Gleichstand entschied das Los.',
    orderedByLot: 'Allein das Los hat entschieden.',
    inSteps:
      'Bisher {settled, plural, one {hat #} other {haben #}} von {entrants, number} ein Ergebnis. Der Rest folgt in Kürze.',
    hadMissed:
      '{count, plural, one {War beim letzten Mal leer ausgegangen.} other {War die letzten # Male leer ausgegangen.}}',
    results: {
      booked: 'Platz bekommen',
      waitlisted: 'Warteliste',
      'turned-away': 'Warteliste war voll',
    },
    since: {
      booked: 'Hat jetzt einen Platz.',
      waitlisted: 'Steht jetzt auf der Warteliste.',
      requested: 'Hat erneut angefragt.',
      cancelled: 'Hat inzwischen storniert.',
      removed: 'Wurde inzwischen entfernt.',
      released: 'Hat „Noch dabei?“ nicht beantwortet und den Platz verloren.',
      declined: 'Hat erneut angefragt und wurde abgelehnt.',
      lapsed: 'Hat erneut angefragt und bis zum Beginn keine Antwort bekommen.',
      'turned-away': 'Hat erneut angefragt, aber die Warteliste war voll.',
    },
    check: 'Verlosung prüfen',
    recipe:
      'Bei Gleichstand wird nach dem SHA-256 von „seed:userId“ sortiert, der kleinste Wert zuerst. Dieser Seed wurde erst bei der Verlosung erzeugt, niemand konnte die Reihenfolge also vorhersehen:',
  },

  answers: {
    earlier: 'Früherer Wortlaut',
    failed: 'Die Antworten konnten nicht geladen werden.',
  },

  overflow: {
    offer: '{count, number} ohne Platz: Zusatztermin anbieten',
    offered: 'Am {moment} wurde ein Zusatztermin angeboten.',
  },
} as const;
