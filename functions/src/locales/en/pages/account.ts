export const account = {
  title: 'Your data',
  intro: 'Take a copy of all that we keep about you, or leave for good.',
  download: 'Download my data',
  downloadFailed: 'Your data could not be downloaded',
  // What the download is saved as.
  fileName: 'my-data.json',
  delete: 'Delete my account',
  dialog: {
    title: 'Delete your account?',
    text: 'Your places go to those who are waiting. Your groups are deleted, and their members are told. Your messages and pictures are deleted too. This cannot be undone.',
    clubGroups: 'Groups that you created for a club stay with that club.',
    clubPasses: '{club} passes to its longest-serving organiser, and carries on.',
    clubGoes:
      '{club} has no other organiser, so it is deleted with all of its groups. To keep it, hand it over first.',
    clubsFailed:
      'Your clubs could not be loaded. Each one that you own passes to its longest-serving organiser, or is deleted with its groups if it has none.',
    confirm: 'Yes, delete it!',
  },
  signInAgain: {
    password: 'Your password',
    wrongPassword: 'That is not your password.',
    withGoogle: 'Google will ask you to sign in once more.',
    noPassword: 'No password, or forgotten it? A link proves that it is you, too.',
    linkSent:
      'Use the link that we sent to {email}. For four minutes after that, no password is asked.',
  },
  deleted: 'Your account has been deleted.',
} as const;
