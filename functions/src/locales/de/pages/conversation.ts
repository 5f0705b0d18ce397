export const conversation = {
  failed: 'Die Unterhaltung konnte nicht geladen werden.',
  repliesFailed: 'Die Antworten konnten nicht geladen werden.',
  empty: {
    title: 'Noch keine Nachrichten',
    member: 'Stell eine Frage oder sag Hallo.',
    organiser: 'Fragen erscheinen hier. Du könntest mit einer Begrüßung anfangen.',
  },
  more: 'Mehr Nachrichten anzeigen',
  earlier: '{count, plural, one {# frühere Antwort anzeigen} other {# frühere Antworten anzeigen}}',
  arrived: { first: 'Neue Nachricht von {name}', reply: 'Neue Antwort von {name}' },

  organiser: 'Orga',
  deleted: 'Diese Nachricht wurde gelöscht.',
  sent: { now: 'Gerade eben', minutes: 'vor {count} Min.', hours: 'vor {count} Std.' },
  private: {
    label: 'Privat',
    own: 'Das ist nur für dich und die Orga sichtbar.',
    other: 'Nur die fragende Person und die Orga können das lesen.',
  },

  write: {
    label: 'Deine Nachricht',
    ask: 'Stell eine Frage oder sag Hallo',
    welcome: 'Schreib eine Begrüßung oder einen Hinweis für diese Seite',
    privately: 'Die Orga privat fragen',
    public: 'Für alle Angemeldeten, die diese Gruppe sehen können.',
    notAnnounced:
      'Für alle Angemeldeten, die diese Gruppe sehen können. Um alle mit Buchung zu informieren, sende unter „Verwalten“ eine Ankündigung.',
    send: 'Senden',
    sendPrivately: 'Privat senden',
    left: 'Noch {count, plural, one {# Zeichen} other {# Zeichen}}',
    over: '{count, plural, one {# Zeichen} other {# Zeichen}} zu viel',
    failed: 'Nicht gesendet. {cause}',
    unsure:
      'Die Nachricht wurde vielleicht nicht gesendet. {cause} Wenn du sie unverändert noch einmal sendest, erscheint sie nur einmal.',
    kept: '{cause} Dein Text ist noch da, du kannst ihn kopieren.',
  },
  reply: {
    open: 'Antworten',
    openPrivately: 'Privat antworten',
    label: 'Deine Antwort',
    to: 'Antwort an {name}',
    send: 'Antwort senden',
  },

  options: 'Optionen für die Nachricht von {name}',
  report: 'Melden',
  delete: {
    open: 'Löschen',
    title: 'Diese Nachricht löschen?',
    text: 'Sie verschwindet für alle und lässt sich nicht zurückholen.',
    withReplies:
      'Sie verschwindet für alle und lässt sich nicht zurückholen. Die Antworten darauf bleiben.',
    confirm: 'Nachricht löschen',
    done: 'Nachricht gelöscht',
    failed: 'Die Nachricht konnte nicht gelöscht werden',
  },

  close: { short: 'Schließen', label: 'Unterhaltung schließen', done: 'Unterhaltung geschlossen' },
  reopen: {
    short: 'Öffnen',
    label: 'Unterhaltung wieder öffnen',
    done: 'Unterhaltung wieder geöffnet',
  },
  closedByYou: 'Diese Unterhaltung ist geschlossen. Nur die Orga kann hier schreiben.',
  notChanged: 'Die Unterhaltung konnte nicht geändert werden',
} as const;
