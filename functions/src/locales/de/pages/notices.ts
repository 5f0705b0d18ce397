export const notices = {
  isNew: 'Neu',
  close: 'Mitteilungen schließen',
  markAll: 'Alle gelesen',
  notMarked: 'Deine Mitteilungen konnten nicht als gelesen markiert werden',
  moreDates:
    '{count, plural, one {{count} weiteren Termin} other {{count} weitere Termine}} anzeigen',
  fewerDates: 'Weniger Termine anzeigen',
  empty: 'Alles ruhig',
  emptyText: 'Buchungen, Änderungen und Erinnerungen zu deinen Gruppen und Clubs erscheinen hier.',
  failed: 'Deine Mitteilungen konnten nicht geladen werden',

  preferences: {
    title: 'E-Mails',
    intro:
      'Wähle, was du auch per E-Mail bekommst. Unter der Glocke erscheint in jedem Fall alles.',
    unverified:
      'Solange deine Adresse nicht bestätigt ist, senden wir keine E-Mails. Du könntest einen frei gewordenen Platz, eine neue Zeit, einen neuen Ort oder eine Absage verpassen.',
    topics: {
      bookings: {
        name: 'Buchungen',
        text: 'Wenn du einen Platz bekommst, auch über die Warteliste, oder einen verlierst, und was aus einer Anfrage oder Verlosung wird.',
      },
      changes: {
        name: 'Änderungen',
        text: 'Eine neue Zeit oder ein neuer Ort und ob eine Gruppe stattfindet oder abgesagt wird.',
      },
      reminders: {
        name: 'Erinnerungen',
        text: 'Einen Tag vor Beginn. Wenn du das ausschaltest, kommt auch „Noch dabei?“ nicht mehr per E-Mail.',
      },
      announcements: { name: 'Ankündigungen', text: 'Was die Orga ihren Gruppen schreibt.' },
      conversations: {
        name: 'Unterhaltungen',
        text: 'Antworten auf deine Nachrichten und was Mitglieder in Gruppen schreiben, die du organisierst. Nachrichten kurz hintereinander kommen in einer E-Mail.',
      },
      clubs: {
        name: 'Clubs',
        text: 'Neue Termine, Nachrichten der Orga an einen Club und deine Mitgliedschaft. Jede Clubseite hat außerdem einen Schalter für ihre News.',
      },
      organising: {
        name: 'Organisieren',
        text: 'Offene Platzanfragen in allen Gruppen, die du organisierst, und wenn eine Serie keine Termine mehr anlegt. Bei einem Club außerdem, wer gebucht, storniert oder den Beitritt angefragt hat, in höchstens einer E-Mail pro Tag.',
      },
    },
    failed: 'Deine E-Mail-Einstellungen konnten nicht geladen werden.',
    notSaved: 'Deine Auswahl konnte nicht gespeichert werden',
  },

  unsubscribe: {
    page: 'Abbestellen',
    before: {
      title: 'Alle E-Mails abbestellen?',
      text: 'Du behältst deine Buchungen, und Mitteilungen erscheinen auf dieser Website weiter unter der Glocke.',
    },
    after: {
      title: 'Die E-Mails sind abbestellt',
      text: 'In deinem Profil kannst du jede Art von E-Mail wieder einschalten.',
    },
    action: 'Abbestellen',
    choose: 'E-Mails auswählen',
    failed: 'Das Abbestellen hat nicht geklappt',
  },
} as const;
