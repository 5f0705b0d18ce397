export const bookings = {
  actions: {
    visitor: 'Zum Buchen anmelden',
    open: 'Jetzt buchen',
    visitorAsks: 'Zum Anfragen anmelden',
    ask: 'Platz anfragen',
    'not-open': 'Noch nicht buchbar',
    declined: 'Abgelehnt',
    lapsed: 'Anfrage verfallen',
    booked: 'Schon gebucht',
    full: 'Ausgebucht',
    removed: 'Entfernt',
    banned: 'Nicht buchbar',
    closed: 'Nicht mehr buchbar',
    over: 'Schon vorbei',
    'called-off': 'Abgesagt',
  },
  booked: 'Erfolgreich gebucht',
  failed: 'Buchung fehlgeschlagen',
  requested: 'Du hast einen Platz angefragt',
  requestFailed: 'Deine Anfrage ist fehlgeschlagen',
  declined: 'Die Orga hat deine Anfrage für diesen Termin abgelehnt.',
  lapsed: 'Die Gruppe hat begonnen, bevor deine Anfrage beantwortet wurde.',
  paid: 'Bezahlt',
  loadFailed: 'Deine Buchung konnte nicht geladen werden.',
  holds:
    '{guests, plural, =0 {Du hast einen Platz.} one {Du hast {places} Plätze: für dich und {guests} Gast.} other {Du hast {places} Plätze: für dich und {guests} Gäste.}}',
  stillComing: 'Du hast bestätigt, dass du noch dabei bist.',
  overdue:
    'Die Antwortfrist ist vorbei. Antworte jetzt, bevor dein Platz an jemanden auf der Warteliste geht.',
  released:
    'Dein Platz ging an jemanden auf der Warteliste, weil „Noch dabei?“ nicht rechtzeitig beantwortet wurde.',
  removedFrom: {
    group: 'Die Orga hat dich entfernt, daher kannst du diese Gruppe nicht buchen.',
    series: 'Die Orga hat dich entfernt, daher kannst du keinen Termin dieser Serie buchen.',
  },
  banned: 'Die Orga des Clubs hat dich gesperrt, daher kannst du seine Gruppen nicht buchen.',
  bookedAlready: 'Du hast einen Platz? Melde dich an',
  signInAhead: 'Melde dich schon jetzt an, um bereit zu sein',
  editGroup: 'Bearbeiten',
  manage: 'Verwalten',

  guests: {
    label: 'Wer kommt',
    party: '{count, plural, =0 {Nur ich} one {Ich + {count} Gast} other {Ich + {count} Gäste}}',
    plus: '{count, plural, =0 {} one {+ {count} Gast} other {+ {count} Gäste}}',
    tooMany:
      'Für {places} Personen ist gerade kein Platz. Bring weniger Gäste mit, oder wartet gemeinsam.',
    save: 'Speichern',
    saved: 'Gäste aktualisiert',
    failed: 'Deine Gäste konnten nicht geändert werden',
  },

  line: {
    join: 'Auf die Warteliste',
    joined: 'Du stehst jetzt auf der Warteliste',
    waiting: 'Du stehst auf der Warteliste.',
    position:
      '{position, plural, =1 {Du stehst ganz vorn.} other {Du stehst an {position}. Stelle.}}',
    promise:
      'Wenn du an der Reihe bist und {places, plural, one {ein Platz frei wird} other {{places} Plätze frei werden}}, buchen wir für dich und sagen dir Bescheid.',
    started: 'Die Gruppe hat begonnen. Bis zum Ende kann die Orga dich noch zulassen.',
    cannotFit:
      'Für {places} Personen reicht es nicht: Die Gruppe hat insgesamt {max, plural, one {{max} Platz} other {{max} Plätze}}.',
    shrink:
      'Bring {most, plural, =0 {keine Gäste} one {höchstens {most} Gast} other {höchstens {most} Gäste}} mit, dann behältst du deine Position.',
  },

  leave: {
    action: 'Warteliste verlassen',
    title: 'Warteliste verlassen?',
    text: 'Wenn du dich später wieder einträgst, stehst du ganz hinten.',
    confirm: 'Ja, verlassen',
    done: 'Du hast die Warteliste verlassen',
    refused: 'Du konntest die Warteliste nicht verlassen. Bitte versuch es noch einmal.',
    failed: 'Beim Verlassen der Warteliste ist ein Fehler aufgetreten.',
  },

  withdraw: {
    action: 'Anfrage zurückziehen',
    title: 'Anfrage zurückziehen?',
    text: 'Solange die Gruppe buchbar ist, kannst du erneut anfragen.',
    confirm: 'Ja, zurückziehen',
    done: 'Deine Anfrage ist zurückgezogen',
    refused: 'Deine Anfrage konnte nicht zurückgezogen werden. Bitte versuch es noch einmal.',
    failed: 'Beim Zurückziehen deiner Anfrage ist ein Fehler aufgetreten.',
  },

  questions: {
    optional: '(optional)',
    choose: 'Auswählen\u00a0…',
    private: 'Nur die Orga sieht deine Antworten.',
    changed:
      'Die Orga hat „{label}“ geändert oder entfernt, daher wird deine Antwort darauf nicht gesendet:',
  },

  checkIn: {
    action: 'Check-in-Code',
    text: 'Zeig diesen Code der Orga, wenn du ankommst.',
    done: 'Du bist eingecheckt.',
    close: 'Schließen',
  },

  unverified: {
    verify: 'Bestätige deine E-Mail-Adresse',
    booked: 'Du möchtest eine Erinnerung und eine E-Mail, wenn sich etwas ändert?',
    waiting: 'Du möchtest eine E-Mail, wenn du einen Platz bekommst?',
    requested: 'Du möchtest das Ergebnis per E-Mail?',
  },

  verifiedOnly: {
    rule: 'Nur Mitglieder mit bestätigter E-Mail-Adresse können diese Gruppe buchen.',
    action: 'Adresse bestätigen',
    text: 'Sobald deine Adresse bestätigt ist, komm auf diese Seite zurück und buche.',
    toWrite: 'Adresse bestätigen',
    toWriteText: 'Sobald deine Adresse bestätigt ist, komm auf diese Seite zurück und schreib.',
    close: 'Schließen',
  },

  access: {
    join: 'Um {time} Uhr teilnehmen',
    yourTime: 'deine Zeit',
    locked: 'Link nach der Buchung',
    closed: 'Den Link bekommt, wer einen Platz hat',
    completed: 'Das Treffen ist vorbei',
    arrivalNote: 'Wenn du ankommst',
    failed: 'Die Angaben für Mitglieder konnten nicht geladen werden.',
  },

  cancel: {
    action: 'Buchung stornieren',
    title: 'Buchung stornieren?',
    text: 'Möchtest du diese Buchung wirklich stornieren?',
    confirm: 'Ja, stornieren',
    done: 'Buchung storniert',
    refused: 'Die Buchung konnte nicht storniert werden. Bitte versuch es noch einmal.',
    failed: 'Beim Stornieren der Buchung ist ein Fehler aufgetreten.',
  },
  cancelEffects: {
    approval: 'Um wieder dabei zu sein, müsstest du erneut anfragen und zugelassen werden.',
    final: 'Die Gruppe hat begonnen, du kannst sie also nicht noch einmal buchen.',
    onRecord:
      'Die Buchung verschwindet damit nur aus deinen eigenen Listen. Die Aufzeichnungen der Orga zum Treffen bleiben, wie sie sind.',
  },
  nothingToCancel: 'Es gab keine Buchung zu stornieren.',
} as const;
