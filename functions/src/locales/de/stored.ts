export const stored = {
  unnamedMember: 'Mitglied',
  formerMember: 'Ehemaliges Mitglied',
  untitledGroup: 'Ohne Titel',
  minimumMissed: {
    booked:
      'Die Mindestzahl war {minimum}, und bis zur Frist {booked, plural, =0 {hatte niemand} one {hatte # Person} other {hatten # Personen}} gebucht.',
    asked:
      'Die Mindestzahl war {minimum}, und bis zur Frist {booked, plural, =0 {hatte niemand} one {hatte # Person} other {hatten # Personen}} angefragt.',
    admitted:
      'Die Mindestzahl war {minimum}, und bis zur Frist {booked, plural, =0 {war niemand} one {war # Person} other {waren # Personen}} zugelassen.',
  },
  report: 'Eine Meldung zur Gruppe „{name}“ (ID {id}, gehört {ownerId})\n{url}\n\n{reason}',
  clubReport: 'Eine Meldung zum Club „{name}“ (ID {id})\n{url}\n\n{reason}',
  pictureReport: 'Eine Meldung zu einem Bild\n{url}\n\n{reason}',
  messageReport:
    'Eine Meldung zu einer Nachricht in der Gruppe „{name}“\n{url}\n\nDer Grund:\n{reason}',
  reportedMessage: 'Die Nachricht {groupId}/{id} von {authorId}:',
  reportByVisitor: 'eine nicht angemeldete Person',
  reportByFormerMember: 'ein ehemaliges Mitglied',
} as const;
