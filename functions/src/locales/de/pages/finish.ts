export const finish = {
  page: 'Dein Link',

  offers: {
    held: {
      title: 'Fast geschafft',
      text: '{places, plural, one {Dein Platz ist} other {Deine {places} Plätze sind}} bis {time} Uhr ({zone}) reserviert.',
      action: 'Buchung bestätigen',
    },
    book: {
      title: 'Bestätige deine Buchung',
      text: 'Für dich ist kein Platz reserviert. Du bekommst einen, wenn beim Bestätigen noch etwas frei ist.',
      action: 'Buchung bestätigen',
    },
    waitlist: {
      title: 'Gerade ist nichts frei',
      text: 'Setz dich auf die Warteliste. Wenn du an der Reihe bist, buchen wir für dich und sagen dir Bescheid.',
      action: 'Auf die Warteliste',
    },
    draw: {
      title: 'Bestätige deine Anfrage',
      text: 'Für dich ist kein Platz reserviert. Bestätige vor {moment}, um an der Verlosung teilzunehmen.',
      action: 'Platz anfragen',
    },
    approval: {
      title: 'Bestätige deine Anfrage',
      text: 'Für dich ist kein Platz reserviert. Die Orga entscheidet, wer kommt, und wir teilen dir die Antwort mit.',
      action: 'Platz anfragen',
    },
    behind: {
      title: 'Bestätige deine Anfrage',
      text: 'Die Plätze werden gerade an alle vergeben, die früher angefragt haben. Danach bist du dran und bekommst einen Platz oder kommst auf die Warteliste.',
      action: 'Platz anfragen',
    },
    join: {
      title: 'Tritt dem Club bei',
      text: 'Ein Klick, und du bist Mitglied.',
      action: 'Club beitreten',
    },
    apply: {
      title: 'Tritt dem Club bei',
      text: 'Die Orga des Clubs entscheidet über jede Anfrage.',
      action: 'Beitritt anfragen',
    },
    accept: { title: 'Du bist eingeladen', action: 'Einladung annehmen' },
    booked: {
      title: 'Du bist schon dabei',
      text: 'Deine Buchung bleibt, wie sie ist. Melde dich an, um dein Ticket zu sehen.',
    },
    waitlisted: {
      title: 'Du stehst schon auf der Warteliste',
      text: 'Du behältst deine Position. Melde dich an, um den aktuellen Stand zu sehen.',
    },
    requested: {
      title: 'Du hast schon angefragt',
      text: 'Deine Anfrage bleibt, wie sie ist. Melde dich an, um den aktuellen Stand zu sehen.',
    },
    notOpen: {
      title: 'Noch nicht buchbar',
      text: 'Der Buchungsstart ist jetzt am {moment}. Dein Link meldet dich trotzdem an.',
    },
    signIn: { title: 'Anmelden', text: 'Ein Klick, kein Passwort.', action: 'Anmelden' },
    calledOff: { title: 'Diese Gruppe ist abgesagt', text: 'Dein Link meldet dich trotzdem an.' },
    started: {
      title: 'Nicht mehr buchbar',
      text: 'Diese Gruppe hat schon begonnen. Dein Link meldet dich trotzdem an.',
    },
    groupGone: {
      title: 'Diese Gruppe ist nicht zugänglich',
      text: 'Die Gruppe wurde gelöscht oder ausgeblendet oder ist jetzt nur für die Mitglieder ihres Clubs.',
    },
    clubGone: { title: 'Diesen Club gibt es nicht mehr', text: 'Der Club wurde gelöscht.' },
  },

  for: 'Für {who}{guests, plural, =0 {} one { und {guests} Gast} other { und {guests} Gäste}}',
  price: 'Preis: {price}',
  shown:
    'Mit einem Platz kannst du namentlich unter „Wer ist dabei“ erscheinen. Auf deinem Ticket kannst du dich verbergen.',
  moved: 'Der Beginn hat sich seit unserer E-Mail geändert. Er ist jetzt am {moment}.',
  fewerGuests:
    'Die Orga erlaubt jetzt {guests, plural, =0 {keine Gäste mehr} one {nur noch # Gast} other {nur noch # Gäste}}. Es geht also um weniger Plätze, als du angegeben hattest.',
  questionsChanged:
    'Die Orga hat die Fragen gerade geändert. Sieh sie dir noch einmal an und bestätige dann.',
  nameHint: 'Das sehen die anderen. Jeder Name ist recht.',
  account: {
    none: 'Dabei wird auch dein Konto angelegt, ohne Passwort.',
    exists: 'Zu dieser Adresse gibt es schon ein Konto. Es behält seinen Namen.',
    unverified:
      'Diese Adresse wurde nie bestätigt. Wenn du fortfährst, wird deshalb das Passwort des Kontos entfernt und das Konto überall sonst abgemeldet. Unter „Profil“ kannst du wieder eines festlegen.',
  },
  notYou: {
    book: 'Nicht du? Für dich selbst buchen',
    join: 'Nicht du? Selbst beitreten',
    invitation: 'Nicht du? Selbst beitreten',
    'sign-in': 'Nicht du? Eigene Adresse nutzen',
  },
  other: {
    text: 'Du bist als {who} angemeldet, dieser Link gehört aber zu einem anderen Konto. Möchtest du dorthin wechseln?',
    action: 'Wechseln: {action}',
    stay: 'Nein, nicht wechseln',
  },

  already: {
    booked: 'Du hattest schon gebucht, es hat sich also nichts geändert.',
    waitlisted: 'Du standest schon auf der Warteliste, es hat sich also nichts geändert.',
    requested: 'Du hattest schon einen Platz angefragt, es hat sich also nichts geändert.',
    joined: 'Du warst schon Mitglied.',
    applied: 'Du hattest den Beitritt schon angefragt.',
  },
  refused: {
    book: 'Die Buchung hat nicht geklappt',
    join: 'Der Beitritt hat nicht geklappt',
    text: '{reason} Du bist angemeldet.',
  },
  disabled: {
    title: 'Dieses Konto ist deaktiviert',
    text: 'Der Link kann es nicht anmelden. Wenn das ein Fehler ist, schreib uns.',
    action: 'Kontakt',
  },
  used: {
    title: 'Dieser Link wurde schon genutzt',
    text: 'Er funktioniert nur einmal. Melde dich an, um hier weiterzumachen: Wir können dir dafür einen Link senden.',
  },
  expired: { title: 'Dieser Link ist abgelaufen', text: 'Ein neuer ist schnell angefordert.' },
  invitation: {
    joinsAccount:
      'Zu dieser Adresse gibt es ein Konto, das Mitglied wird. Durch das Annehmen wirst du dort nicht angemeldet.',
    otherAccount:
      'Du bist als {who} angemeldet, diese Einladung gilt aber für ein anderes Konto. Das andere Konto tritt bei, und du bleibst wie bisher angemeldet.',
    joined: {
      title: 'Willkommen bei {club}!',
      text: 'Melde dich als {email} an, um deinen ersten Termin zu buchen.',
    },
    switch: 'Konto wechseln',
    refused: 'Das Konto ist nicht beigetreten',
    used: {
      title: 'Diese Einladung wurde schon genutzt',
      text: 'Sie funktioniert nur einmal. Melde dich an, um weiterzumachen: Wir können dir dafür einen Link senden.',
      signedIn: 'Sie funktioniert nur einmal. Auf der Clubseite siehst du, ob du Mitglied bist.',
    },
    expired: {
      title: 'Diese Einladung gilt nicht mehr',
      text: 'Sie wurde beantwortet oder zurückgezogen oder ist abgelaufen. Wenn du nicht Mitglied bist, kannst du auf der Clubseite beitreten oder den Beitritt anfragen.',
    },
  },
  signedIn: 'Du bist angemeldet und kannst auch so weitermachen.',
  unknown:
    'Vielleicht ist er alt, unvollständig oder durch einen neueren ersetzt. Such nach einer neueren E-Mail oder fordere ihn noch einmal an.',
  next: {
    book: 'Gruppe öffnen',
    join: 'Club öffnen',
    invitation: 'Club öffnen',
    'sign-in': 'Weiter',
  },

  stop: {
    page: 'Links stoppen',
    before: {
      title: 'Diese Links stoppen?',
      text: '30 Tage lang senden wir an deine Adresse keinen Link zum Anmelden, Buchen oder Beitreten, auch wenn du einen anforderst. Mit Passwort oder Google kannst du dich weiterhin anmelden.',
    },
    after: {
      title: '30 Tage lang keine Links mehr',
      text: 'Melde dich so lange mit Passwort oder Google an. Wenn dein Konto kein Passwort hat, kannst du eines festlegen.',
    },
    action: 'Für 30 Tage stoppen',
    password: 'Passwort festlegen',
    failed: 'Die Links konnten nicht gestoppt werden',
  },
} as const;
