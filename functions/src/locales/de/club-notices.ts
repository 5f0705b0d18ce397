export const clubNotice = {
  newDates: {
    title: '{count, plural, one {Ein neuer Termin} other {# neue Termine}} von {club}',
    line: '{name}: {when}{later, plural, =0 {} one { und ein weiterer Termin} other { und # weitere Termine}}',
    label:
      '{when}{later, plural, =0 {} one { und ein weiterer Termin} other { und # weitere Termine}}',
    more: 'Auf der Clubseite findest du {more, plural, one {einen weiteren} other {# weitere}}.',
  },
  announcement: 'Die Orga von {club} schreibt',
  admitted: {
    title: 'Du bist jetzt Mitglied bei {club}',
    line: 'Die Orga hat dich aufgenommen. Du kannst alle Termine des Clubs sehen und buchen.',
  },
  declined: {
    title: 'Deine Beitrittsanfrage an {club} wurde abgelehnt',
    line: 'Die öffentlichen Termine stehen dir weiterhin offen.',
  },
  member: {
    title: 'Deine Rolle bei {club} ist beendet',
    line: 'Du bist weiterhin Mitglied, und deine eigenen Buchungen bleiben bestehen.',
  },
  door: {
    title: 'Du hilfst jetzt bei {club} am Einlass',
    line: 'Du siehst, wer zu den Terminen kommt, und kannst Anwesende abhaken.',
  },
  organiser: {
    title: 'Du gehörst jetzt zur Orga von {club}',
    line: 'Du kannst Termine erstellen und verwalten, Mitglieder aufnehmen und dem Club schreiben.',
  },
  owner: {
    title: 'Du leitest jetzt {club}',
    line: 'Du kannst nicht nur organisieren, sondern auch Rollen vergeben und den Club übergeben oder löschen.',
  },
  removed: {
    title: 'Du bist nicht mehr Mitglied bei {club}',
    line: 'Die Orga hat dich von der Mitgliederliste genommen. Falls du Buchungen hast, bleiben sie bestehen.',
  },
  banned: {
    title: 'Du bist bei {club} gesperrt',
    line: 'Du kannst weder beitreten noch Termine des Clubs buchen. Falls du kommende Termine gebucht hattest, entfallen diese Buchungen.',
  },
  deleted: {
    title: '{club} wurde aufgelöst',
    line: 'Der Club ist mit all seinen Terminen gelöscht.',
  },

  activity: {
    ofGroup: 'Buchungen für {name}',
    ofClub: 'Beitrittsanfragen an {club}',
    line: '{deeds}.',
  },
  deeds: {
    booked: '{count, plural, one {# Buchung} other {# Buchungen}}',
    waitlisted: '{count, number} neu auf der Warteliste',
    cancelled: '{count, plural, one {# Stornierung} other {# Stornierungen}}',
    removed: '{count, number} von der Liste genommen',
    applied: '{count, plural, one {# Beitrittsanfrage} other {# Beitrittsanfragen}}',
  },
  digest: {
    title: 'Neues von {club}',
    titleOfSeveral: 'Neues aus deinen Clubs',
    line: '{about}: {news}',
    group: '{name}, {when}',
    places:
      '{activity} Jetzt {booked, plural, one {ist} other {sind}} {booked, number} von {places, plural, one {# Platz} other {# Plätzen}} belegt.',
  },

  seriesStopped: {
    title: '{name} bekommt keine neuen Termine mehr',
    line: 'Die Serie hat ihre Höchstzahl an Terminen erreicht. Dupliziere einen Termin, um eine neue zu starten.',
  },
} as const;
