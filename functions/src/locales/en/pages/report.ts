export const report = {
  group: 'Report this group',
  club: 'Report this club',
} as const;

/** Apart from the buttons, since a page loads these only with the dialog. */
export const reportForm = {
  message: 'Report this message',
  text: {
    group: 'Your report goes to the people who run this site. The organiser is not told.',
    club: 'Your report goes to the people who run this site. The club’s organisers are not told.',
    message:
      'The message and your report go to the people who run this site. Neither its author nor the organiser is told.',
    picture:
      'Your report goes to the people who run this site. Whoever uploaded the picture is not told.',
  },
  about: 'What is it about?',
  parts: {
    group: 'The group',
    club: 'The club',
    message: 'The message',
    picture: 'Its picture',
    clubPicture: 'The club’s picture',
    organiserPhoto: 'The organiser’s photo',
    authorPhoto: 'The author’s photo',
  },
  reason: 'What is wrong with it?',
  submit: 'Send report',
  sent: 'Thank you. Your report has been sent.',
} as const;
