export const invitations = {
  title: 'Per E-Mail einladen',
  intro:
    'Jede Person bekommt eine E-Mail und tritt mit einem Klick bei. Vorher ist niemand Mitglied. Lade nur Leute ein, die den Club kennen.',
  label: 'Adressen',
  placeholder: 'Ann Lee <ann@example.org>, bob@example.org',
  hint: 'Füge sie aus einer E-Mail oder Tabelle ein, mit oder ohne Namen.',
  file: {
    label: 'Datei auswählen',
    hint: 'Oder zieh sie hierher: eine CSV-Datei aus Meetup, Luma, deinen Kontakten oder einer Tabelle. Sie ersetzt den Inhalt des Felds.',
    unreadable: 'Die Datei konnte nicht gelesen werden. Wähle sie noch einmal aus.',
    tooLarge:
      'Eine Liste darf höchstens {megabytes} MB groß sein. Behalte nur Namen und Adressen oder teile die Liste auf.',
  },
  check: 'Liste prüfen',
  verify: {
    title: 'Bestätige zuerst deine Adresse',
    text: 'Die Einladungen gehen in deinem Namen raus. Öffne daher den Link, den wir an {email} gesendet haben, und komm dann hierher zurück.',
  },

  preview: {
    found:
      '{count, plural, =0 {Keine Adresse gefunden} one {# Person gefunden} other {# Personen gefunden}}',
    notSent: 'Noch wurde nichts gesendet.',
    none: 'Wenn deine alte Plattform keine Adressen herausgibt, teile dort stattdessen den Link des Clubs.',
    people: 'Gefundene Personen',
    skipped: '{count, number} ausgelassen',
    line: 'Zeile {line, number}',
    more: 'Alle {count, number} anzeigen',
    fewer: 'Weniger anzeigen',
    already:
      '{count, plural, one {# davon wurde} other {# davon wurden}} in den letzten {days} Tagen schon eingeladen und {count, plural, one {bekommt} other {bekommen}} keine zweite E-Mail. Hängt eine E-Mail bei uns fest, versuchen wir es beim Senden der Liste erneut.',
    passedOver:
      'Wir überspringen Mitglieder, Gesperrte und alle, die abgelehnt haben oder keine solchen E-Mails möchten. Zum Schutz ihrer Privatsphäre sagen wir nicht, wer das ist.',
    firstOnes:
      'Sende diese jetzt. Wenn du dieselbe Liste morgen sendest, geht es mit dem Rest weiter.',
    tomorrow: 'Sende die Liste morgen.',
    send: '{count, plural, one {# Einladung} other {# Einladungen}} senden',
    sendFirst: '{count, plural, one {Die erste} other {Die ersten #}} senden',
    retry: 'Versand wiederholen',
    edit: 'Liste bearbeiten',
  },
  sent: {
    title:
      '{count, plural, =0 {Falls E-Mails festhingen, sind sie jetzt unterwegs} one {# Einladung ist unterwegs} other {# Einladungen sind unterwegs}}',
    text: 'Wer beitritt, erscheint unter deinen Mitgliedern. Eine Einladung gilt {days} Tage.',
    rest: 'Für {count, plural, one {# Adresse} other {# Adressen}} hat es heute nicht mehr gereicht. Sende dieselbe Liste morgen: Niemand bekommt zwei E-Mails.',
    again: 'Weitere einladen',
    back: 'Zurück zur Liste',
  },
  withdraw: {
    action: 'Einladungen zurückziehen',
    title: 'Alle offenen Einladungen zurückziehen?',
    text: 'Die Links in allen Einladungen, die dieser Club per E-Mail verschickt hat, funktionieren dann nicht mehr, und ausstehende E-Mails werden nicht gesendet. Wer beigetreten ist, bleibt Mitglied. Du kannst diese Adressen erst {days} Tage nach ihrer Einladung wieder einladen, aber den Link des Clubs mit ihnen teilen.',
    confirm: 'Alle zurückziehen',
    done: 'Offene Einladungen zurückgezogen',
    failed: 'Die Einladungen konnten nicht zurückgezogen werden',
  },

  skipped: {
    noAddress: '„{text}“ enthält keine E-Mail-Adresse.',
    notAnAddress: '„{text}“ ist keine E-Mail-Adresse wie name@example.org.',
    notAscii:
      '„{text}“ enthält einen Umlaut, einen Akzent oder ein anderes Zeichen, mit dem wir nicht zustellen können.',
    split:
      '„{text}“ ist vielleicht eine Adresse mit Tippfehler. Korrigiere sie. Steht ein Name davor, schreib Name <Adresse>.',
    inTitle:
      '{email} steht im Titel der Liste. Um die Adresse einzuladen, setz sie in eine eigene Zeile.',
    repeat: '{email} steht schon in Zeile {line, number} und wird nur einmal eingeladen.',
    further:
      '{email} ist eine weitere Adresse derselben Person. Um auch sie einzuladen, setz sie in eine eigene Zeile.',
    otherColumn:
      '{email} steht nicht in der E-Mail-Spalte. Um die Adresse einzuladen, verschiebe sie dorthin.',
  },
  refusals: {
    empty: 'Füge Adressen ein oder wähle eine Datei.',
    notUtf8:
      'Diese Liste ist kein UTF-8-Text. Wähle in Excel „Speichern unter“ und dann „CSV UTF-8“. In Google Tabellen oder Numbers kannst du sie als CSV herunterladen oder exportieren.',
    tooLong:
      'Eine Liste kann {addresses, number} Adressen und {lines, number} Zeilen haben. Teile sie auf.',
    overCap:
      'Diese Liste hat {count, plural, one {# neue Adresse} other {# neue Adressen}}, und von den heutigen {most, number} Einladungen {left, plural, =0 {ist keine mehr} one {ist noch #} other {sind noch #}} übrig.',
    neverFits:
      'Diese Liste hat {count, number} neue Adressen, pro Tag können aber höchstens {most, number} eingeladen werden. Teile sie auf oder sende sie mit asManyAsFit.',
    flood: 'Diese Adresse hat in letzter Zeit {most} Einladungen bekommen.',
    unverified:
      'Bestätige deine E-Mail-Adresse, um Leute einzuladen. Den Link kannst du in deinem Profil anfordern.',
    noMail: 'Diese Website sendet keine E-Mails. Teile stattdessen den Einladungslink des Clubs.',
    noSignIn:
      'Zu dieser Adresse gibt es ein Konto. Mit einer Einladung kann es beitreten, sich aber nicht anmelden.',
    noAccount: 'Zu dieser Adresse gibt es kein bestätigtes Konto. Öffne die Einladung noch einmal.',
  },

  privacy: 'Was wir speichern',
  decline: {
    page: 'Einladung ablehnen',
    before: {
      title: 'Diese Einladung ablehnen?',
      text: 'Wir löschen deine Adresse, und dieser Club kann dich nicht wieder einladen. Seine Orga erfährt davon nichts. Wenn du schon beigetreten bist, bleibst du Mitglied.',
    },
    after: {
      title: 'Keine Einladungen mehr von diesem Club',
      text: 'Wenn du schon beigetreten bist, bleibst du Mitglied, bis du den Club auf seiner Seite verlässt. Wenn nicht, kannst du dort weiterhin beitreten oder den Beitritt anfragen.',
    },
    action: 'Einladung ablehnen',
    failed: 'Die Einladung konnte nicht abgelehnt werden',
  },
  stop: {
    page: 'Einladungen stoppen',
    before: {
      title: 'Alle Einladungen stoppen?',
      text: 'Diese Einladung verfällt, und kein Club auf dieser Website kann deine Adresse wieder einladen. An anderen E-Mails, die du von uns bekommst, ändert sich nichts.',
    },
    after: {
      title: 'Keine Einladungen mehr',
      text: 'Kein Club kann dich mehr per E-Mail einladen. Auf der Seite eines Clubs kannst du weiterhin beitreten.',
    },
    action: 'Alle Einladungen stoppen',
    failed: 'Die Einladungen konnten nicht gestoppt werden',
  },
} as const;
