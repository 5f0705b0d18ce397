export const manage = {
  page: 'Verwalten',
  notYours: 'Nur die Orga kann diese Gruppe verwalten',
  tabs: { people: 'Personen', announcements: 'Ankündigungen', meeting: 'Treffen' },
  counts: {
    booked: 'Gebucht',
    confirming: 'Unbestätigt',
    checkedIn: 'Eingecheckt',
    paid: 'Bezahlt',
    waiting: 'Warteliste',
    asking: 'Anfragen',
  },
  calledOff: 'Abgesagt: {reason}',
  links: {
    page: 'Gruppenseite',
    edit: 'Bearbeiten',
    duplicate: 'Duplizieren',
    invitation: 'Einladung öffnen',
  },

  people: {
    booked: 'Gebucht',
    waiting: 'Warteliste',
    filter: 'Nach Namen suchen',
    nobody: 'Noch hat niemand gebucht. Teile die Gruppenseite oder reserviere einen Platz.',
    nobodyAtDoor: 'Noch hat niemand gebucht.',
    nobodyPlaced: 'Noch hat niemand einen Platz.',
    nobodyListed: 'Niemand steht auf der Liste.',
    nobodyWaiting: 'Niemand wartet.',
    noMatch: 'Hier heißt niemand so.',
    noMatchYet: 'Bisher heißt niemand so. Mit „Mehr anzeigen“ suchst du weiter.',
    failed: 'Die Liste konnte nicht geladen werden',
    checkIn: '{name} einchecken',
    guests: '+{count, plural, one {{count} Gast} other {{count} Gäste}}',
    held: 'Reserviert',
    former: 'Ehemaliges Mitglied',
    stillComing: 'Noch dabei',
    unanswered: 'Noch keine Antwort',
    unreachable: 'Keine E-Mail',
    unreachableHint:
      '„Keine E-Mail“: Die Adresse ist nicht bestätigt, oder die Person hat Ankündigungen ausgeschaltet. Unter der Glocke erfährt sie trotzdem alles.',
    unsent: 'Nicht synchronisiert',
    unsentCount:
      '{count, plural, one {{count} Häkchen ist} other {{count} Häkchen sind}} noch nicht synchronisiert. Lass diese Seite offen.',
  },

  hold: {
    open: 'Platz reservieren',
    text: 'Für dich selbst, für Freunde oder für jemanden, der spontan kommt. Die Person braucht kein Konto und bekommt nichts zugeschickt.',
    name: 'Name',
    myself: 'Für mich',
    guests: 'Gäste',
    submit: 'Reservieren',
    done: 'Für {name} reserviert',
  },

  remove: {
    open: '{name} entfernen',
    question: '{name} entfernen?',
    booked: 'Die Person wird informiert.',
    waiting: 'Die Person wird informiert und verliert ihre Position auf der Warteliste.',
    held: 'Die Reservierung wird aufgehoben.',
    place: {
      free: 'Der Platz ist dann wieder frei.',
      drawn: 'Der Platz kommt in die Verlosung.',
      passedOn: 'Der Platz geht an den nächsten passenden Eintrag auf der Warteliste.',
      toAdmit:
        'Der Platz ist dann wieder frei, und du kannst jemanden von der Warteliste zulassen.',
    },
    paid: 'Die Person ist mit „Bezahlt“ markiert. {site} wickelt keine Zahlungen ab, eine Erstattung liegt also bei dir.',
    over: 'Dieses Treffen ist vorbei, daher bleibt die Person auf seiner Liste.',
    barred: 'Die Person kann diese Gruppe erst wieder buchen, wenn du es ihr erlaubst.',
    barredFromSeries:
      'Die Person kann in dieser Serie erst wieder buchen, wenn du es ihr erlaubst.',
    others: {
      label: 'Auch ihre anderen Buchungen in dieser Serie aufheben',
      kept: 'Sonst behält sie die anderen Termine, die sie gebucht hat oder bei denen sie wartet.',
      taken:
        'Sie verliert bei allen kommenden Treffen ihren Platz oder ihre Position auf der Warteliste und wird informiert.',
      withRequests: {
        kept: 'Sonst behält sie die anderen Termine, die sie gebucht oder angefragt hat oder bei denen sie wartet.',
        taken:
          'Sie verliert bei allen kommenden Treffen ihren Platz, ihre Position auf der Warteliste oder ihre Anfrage und wird informiert.',
      },
      done: '{name} wurde aus der Serie entfernt',
    },
    confirm: 'Entfernen',
    done: '{name} wurde entfernt',
    failed: 'Die Person konnte nicht entfernt werden',
  },

  bar: {
    open: '{name} von der Serie ausschließen',
    question: '{name} von der Serie ausschließen?',
    confirm: 'Ausschließen',
    done: '{name} kann in dieser Serie nichts mehr buchen',
    failed: 'Die Person konnte nicht ausgeschlossen werden',
  },

  admit: {
    action: 'Zulassen',
    person: '{name} zulassen',
    hint: 'Seit dem Beginn rückt niemand mehr von selbst nach. Du kannst alle zulassen, für die samt Gästen genug Plätze frei sind.',
    done: '{name} hat einen Platz',
    failed: 'Die Person konnte nicht zugelassen werden',
  },

  removed: {
    title: 'Entfernte Personen',
    nobody: 'Du hast niemanden entfernt.',
    hint: 'Mit „Erlauben“ kann die Person wieder buchen. Ihren Platz bekommt sie dadurch nicht zurück.',
    letBack: 'Erlauben',
    done: '{name} kann wieder buchen',
    failed: 'Das Buchen konnte nicht wieder erlaubt werden',
  },

  announce: {
    text: 'Ankündigung',
    byBell:
      'Wer gebucht hat, bekommt sie unter der Glocke, und sie bleibt auf der Gruppenseite stehen.',
    byMail:
      'Wer gebucht hat, bekommt sie unter der Glocke und per E-Mail, und sie bleibt auf der Gruppenseite stehen.',
    includeWaiting: 'Auch die Warteliste informieren',
    includeAsking: 'Auch alle informieren, die warten oder angefragt haben',
    submit: 'Senden',
    done: 'Ankündigung gesendet',
    sent: 'Gesendet',
    none: 'Noch wurde nichts angekündigt.',
    toBooked: 'An alle mit Buchung',
    toAll: 'An alle mit Buchung und Wartende',
    toAllAndAsking: 'An alle mit Buchung, Wartende und Anfragende',
    failed: 'Die Ankündigungen konnten nicht geladen werden',
  },

  minimum: {
    title: 'Mindestzahl',
    rule: 'Findet statt, wenn {hours, plural, one {{hours} Stunde} other {{hours} Stunden}} vorher {least, plural, one {{least} Person gebucht hat} other {{least} Personen gebucht haben}}.',
    short: 'Noch {count} nötig',
    met: 'Bisher genug',
    confirmed: 'Findet statt',
    decided: 'Entschieden wird am {moment}.',
    requestsCount: 'Anfragen für die Verlosung zählen mit.',
    requestsLeftOut: 'Anfragen zählen erst, wenn du sie zugelassen hast.',
    skipped: 'Für diesen Termin war die Frist schon vorbei, er findet also in jedem Fall statt.',
  },

  stillComing: {
    title: '„Noch dabei?“',
    planned: 'Noch nicht gefragt',
    open: 'Gefragt',
    closed: 'Beendet',
    skipped: 'Nicht gefragt',
    willAsk: 'Die Mitglieder werden am {moment} gefragt.',
    askingNow: 'Die Mitglieder werden in wenigen Minuten gefragt.',
    tooLate:
      'Weniger als die Hälfte der geplanten Zeit war übrig. Daher wird niemand gefragt, und niemand verliert einen Platz.',
    answerBy:
      'Die Mitglieder haben bis {moment} Zeit. Danach können Plätze ohne Antwort an Wartende gehen.',
    over: 'Die Antwortfrist ist vorbei. Wer jetzt einen Platz hat, behält ihn.',
  },

  series: {
    title: 'Serie',
    address: 'Dauerhafte Adresse',
    addressHint: 'Öffnet immer das nächste Treffen. Ideal für dein Plakat.',
    copy: 'Adresse kopieren',
    failed: 'Die Serie konnte nicht geladen werden',
    add: 'Termine hinzufügen',
    addText:
      'Sie folgen ab dem ersten Termin dem Rhythmus und übernehmen die Angaben der Serie. Ein Tag, an dem schon ein Treffen ist, wird übersprungen.',
    firstDate: 'Erster Termin',
    datePast: 'Dieses Datum ist schon vorbei.',
    dateTaken: 'Diese Serie hat an diesem Tag schon ein Treffen.',
    count: 'Anzahl der Treffen',
    added: '{count, plural, one {{count} Termin} other {{count} Termine}} hinzugefügt',
    keepAhead: {
      on: 'Die Serie läuft von selbst weiter, immer mit {count, plural, one {{count} Termin} other {{count} Terminen}} im Voraus.',
      start: 'Fortlaufend',
      text: 'Sobald Termine vorbei sind, kommen neue mit den Angaben der Serie hinzu, bis du das stoppst.',
      count: 'Termine im Voraus',
      change: 'Anzahl ändern',
      save: 'Speichern',
      saved: 'Die Serie läuft von selbst weiter',
      stop: 'Nicht mehr fortsetzen',
      stopped: 'Es kommen keine Termine mehr hinzu. Die bestehenden bleiben.',
      stopFailed: 'Die Serie konnte nicht gestoppt werden',
    },
  },

  callOff: {
    open: 'Absagen',
    title: 'Klappt es doch nicht?',
    hint: 'Wer gebucht hat oder wartet, wird informiert. Buchen ist nicht mehr möglich, und die Seite bleibt mit deiner Begründung online.',
    question: 'Wirklich absagen?',
    text: 'Wer gebucht hat oder wartet, wird informiert, und Buchen ist nicht mehr möglich. Das lässt sich nicht rückgängig machen.',
    hintWithRequests:
      'Wer gebucht hat, wartet oder angefragt hat, wird informiert. Buchen ist nicht mehr möglich, und die Seite bleibt mit deiner Begründung online.',
    textWithRequests:
      'Wer gebucht hat, wartet oder angefragt hat, wird informiert, und Buchen ist nicht mehr möglich. Das lässt sich nicht rückgängig machen.',
    reason: 'Grund',
    reasonHint: 'Wird auf der Gruppenseite angezeigt.',
    scope: 'Absagen',
    submit: 'Ja, absagen',
    done: '{count, plural, =0 {Treffen abgesagt} one {Treffen abgesagt} other {{count} Treffen abgesagt}}',
  },
} as const;
