export const report = {
  group: 'Gruppe melden',
  club: 'Club melden',
} as const;

export const reportForm = {
  message: 'Nachricht melden',
  text: {
    group: 'Deine Meldung geht an das Team dieser Website. Die Orga wird nicht informiert.',
    club: 'Deine Meldung geht an das Team dieser Website. Die Orga des Clubs wird nicht informiert.',
    message:
      'Die Nachricht und deine Meldung gehen an das Team dieser Website. Weder die Person, die sie geschrieben hat, noch die Orga wird informiert.',
    picture:
      'Deine Meldung geht an das Team dieser Website. Wer das Bild hochgeladen hat, wird nicht informiert.',
  },
  about: 'Worum geht es?',
  parts: {
    group: 'Die Gruppe',
    club: 'Den Club',
    message: 'Die Nachricht',
    picture: 'Das Bild dazu',
    clubPicture: 'Das Bild des Clubs',
    organiserPhoto: 'Das Foto der Orga',
    authorPhoto: 'Das Profilfoto zur Nachricht',
  },
  reason: 'Was stimmt damit nicht?',
  submit: 'Meldung senden',
  sent: 'Danke. Deine Meldung wurde gesendet.',
} as const;
