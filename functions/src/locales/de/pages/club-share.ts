export const clubShare = {
  title: 'Sag es weiter',
  text: 'Keine Adressliste? Häng am Treffpunkt ein Plakat auf und poste eine Nachricht dort, wo deine Mitglieder schon sind.',
  poster: {
    preview: 'Plakat für {club}',
    print: 'Plakat drucken',
    line: 'Sieh dir an, was ansteht, und buche deinen Platz.',
    scan: 'Mit der Handykamera scannen oder direkt zu',
    code: 'QR-Code für {address}',
  },
  message: {
    label: 'Nachricht zum Einfügen',
    hint: 'Für deine alte Plattform, einen Chat oder einen Newsletter. Ändere sie, wie du magst.',
    text: '{club} ist zu {site} umgezogen!\n\nAb jetzt kannst du hier unsere Termine sehen, einen Platz buchen und dem Club beitreten:\n{address}\n\nWir sehen uns dort.',
    invite: 'Einladungslink verwenden',
    inviteHint:
      'Wer die Nachricht liest, kann dann ohne Anfrage beitreten. Auf dem Plakat steht er nie.',
    inviteFailed: 'Der Einladungslink konnte nicht geladen werden.',
    copy: 'Nachricht kopieren',
    copied: 'Nachricht kopiert',
  },
  website: {
    title: 'Auf deiner eigenen Website',
    text: 'Zeig die kommenden öffentlichen Termine des Clubs mit den freien Plätzen. Die Liste aktualisiert sich innerhalb einer Minute von selbst.',
    theme: 'Farben',
    themes: { light: 'Hell', dark: 'Dunkel', device: 'Je nach Gerät' },
    preview: 'Vorschau der Liste',
    frameTitle: 'Kommende Termine von {club}',
    label: 'Code',
    hint: 'Füge ihn dort ein, wo deine Website HTML oder einen Einbettungscode annimmt.',
    copy: 'Code kopieren',
    copied: 'Code kopiert',
  },
  notCopied:
    'Der Browser hat das Kopieren nicht erlaubt. Markiere den Text und kopiere ihn selbst.',
} as const;
