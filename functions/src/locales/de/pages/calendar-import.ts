export const calendarImport = {
  title: 'Kalender importieren',
  text: 'Übernimm deine kommenden Termine aus Meetup, Luma, Google, Outlook oder Apple. Du siehst alle, bevor etwas hinzugefügt wird.',
  choose: 'Datei auswählen',
  dropHint: 'Oder zieh eine .ics-Datei hierher.',
  tooLarge:
    'Eine Kalenderdatei darf höchstens {megabytes} MB groß sein. Exportiere einen kürzeren Zeitraum oder nur den Kalender des Clubs.',
  nothing: '{name} enthält keine kommenden Termine.',
  nothingNew: 'Diese Datei enthält keinen Termin, den der Club hinzufügen kann.',
  whereFrom: 'Woher bekomme ich die Datei?',
  sources: {
    meetup: {
      name: 'Meetup',
      how: 'Häng /events/ical/ an die Adresse deiner Gruppe an, öffne sie und speichere die Datei.',
    },
    luma: {
      name: 'Luma',
      how: 'Kopiere auf der Seite deines Kalenders die Adresse des iCal-Abos, öffne sie und speichere die Datei.',
    },
    google: {
      name: 'Google Kalender',
      how: 'Exportiere den Kalender in seinen Einstellungen und entpacke die .zip-Datei, die du bekommst.',
    },
    outlook: {
      name: 'Outlook',
      how: 'Speichere den Kalender über das Menü „Datei“ mit allen Details, oder veröffentliche ihn im Web und öffne seinen ICS-Link.',
    },
    apple: {
      name: 'Apple Kalender',
      how: 'Wähle auf einem Mac den Kalender aus und dann „Ablage“, „Exportieren“.',
    },
  },
  zoneHint: 'Bei einigen Terminen fehlt in der Datei die Zeitzone. Prüfe unten ihre Uhrzeiten.',
  list: 'Termine in der Datei',
  ticked: '{count} von {total, plural, one {# Termin} other {# Terminen}} ausgewählt',
  all: 'Alle {count} Termine anzeigen',
  fewer: 'Weniger anzeigen',
  row: {
    when: '{date}, {hours} ({zone})',
    allDay: '{date}, {days, plural, one {ganztägig} other {# ganze Tage}}',
    noDate: 'Kein Datum',
    noName: 'Kein Titel',
    online: 'Online',
    calledOff: 'Abgesagt, wird daher ausgelassen.',
    existing: 'Schon im Club.',
    stillOn: 'In der Datei abgesagt, aber schon im Club. Ein Import sagt nichts ab.',
    private: 'Als privat markiert. Wenn du den Termin auswählst, sehen ihn nur Mitglieder.',
  },
  places: 'Plätze pro Termin',
  place: 'Ort oder Meeting-Link',
  placeHint:
    'Für {count, plural, one {den Termin, bei dem} other {die # Termine, bei denen}} beides fehlt.',
  meetLink: 'Link für Online-Termine',
  meetLinkHint:
    'Für {count, plural, one {den Online-Termin} other {die # Online-Termine}} ohne Link oder nur mit einer Seite auf Luma. Nur wer einen Platz hat, sieht ihn.',
  from: 'Von',
  until: 'Bis',
  hoursHint: 'Für {count, plural, one {den ganztägigen Termin} other {die # ganztägigen Termine}}.',
  visibility: 'Sichtbarkeit',
  visibilityHints: {
    public: 'Sie erscheinen in Listen und in der Suche.',
    link: 'Sie erscheinen weder in öffentlichen Listen noch in der Suche.',
    members: 'Nur die Mitglieder des Clubs können sie öffnen.',
  },
  missing: {
    category: 'Wähle eine Kategorie.',
    maxMembers: 'Gib an, wie viele kommen können.',
    place: 'Gib einen Ort oder einen Meeting-Link an.',
    meetLink: 'Gib den Meeting-Link an.',
    time: 'Gib eine Uhrzeit an.',
  },
  afterwards:
    'Du kannst jeden Termin danach bearbeiten. Die Mitglieder bekommen eine einzige Mitteilung für alle.',
  submit:
    '{count, plural, =0 {Importieren} one {# Termin importieren} other {# Termine importieren}}',
  another: 'Abbrechen',
  progress: {
    running: 'Import läuft: {done} von {total, plural, one {# Termin} other {# Terminen}}',
    goesOn: 'Er läuft weiter, wenn du diese Seite verlässt.',
    done: 'Der letzte Import hat {added, plural, =0 {keine Termine} one {# Termin} other {# Termine}} hinzugefügt',
    existing: '{existing, plural, one {# Termin war} other {# Termine waren}} schon im Club.',
    failed:
      '{count, plural, one {# Termin konnte} other {# Termine konnten}} nicht hinzugefügt werden:',
    failure: '{groupName}, {date}: {problem}',
    more: 'Und {more, plural, one {# weiterer} other {# weitere}}.',
    view: 'Termine ansehen',
  },
} as const;
