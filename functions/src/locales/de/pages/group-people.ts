export const groupPeople = {
  going: '{count, plural, =0 {Wer ist dabei} one {# ist dabei} other {# sind dabei}}',
  hadPlace:
    '{count, plural, =0 {Wer war dabei} one {# hatte einen Platz} other {# hatten einen Platz}}',
  nobodyYet: 'Noch hat niemand einen Platz.',
  nobody: 'Niemand hatte einen Platz.',
  off: 'Die Orga zeigt nicht, wer dabei ist.',
  shownTo: {
    group: 'Namen und Fotos sehen alle mit Platz oder auf der Warteliste.',
    club: 'Namen und Fotos sehen die Mitglieder des Clubs und alle mit Platz oder auf der Warteliste.',
  },
  canHide: 'Du kannst dich verbergen.',
  marks: { booked: 'Gebucht', waitlisted: 'Warteliste', requested: 'Angefragt', full: 'Voll' },
  conversation: 'Unterhaltung',
  invitation: 'Du hast eine Frage? Frag alle oder nur die Orga. Dafür musst du nicht erst buchen.',
  invitationClosed: 'Diese Unterhaltung ist für neue Nachrichten geschlossen.',
  signInToAsk: 'Zum Fragen anmelden',
  signInToRead: 'Zum Lesen anmelden',
} as const;
