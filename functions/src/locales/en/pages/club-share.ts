/** How organisers make their club known: a poster, a message, and a list on their own website. */
export const clubShare = {
  title: 'Spread the word',
  text: 'No list of addresses? Hang a poster where you meet, and paste a message where your members already are.',
  poster: {
    preview: 'Poster for {club}',
    print: 'Print poster',
    line: 'See what is coming up, and book your place.',
    scan: 'Scan with your phone’s camera, or go to',
    code: 'QR code for {address}',
  },
  message: {
    label: 'Message to paste',
    hint: 'For your old platform, a chat or a newsletter. Change it as you like.',
    text: '{club} has moved to {site}!\n\nFrom now on, this is where to see our dates, book a place and join the club:\n{address}\n\nSee you there.',
    invite: 'Use the invitation link',
    inviteHint:
      'Whoever reads the message can then join without approval. The poster never has it.',
    inviteFailed: 'The invitation link could not be loaded.',
    copy: 'Copy message',
    copied: 'Message copied',
  },
  website: {
    title: 'On your own website',
    text: 'Show the club’s coming public dates, with the places left. The list keeps itself up to date, within a minute.',
    theme: 'Colours',
    themes: { light: 'Light', dark: 'Dark', device: 'As the visitor’s device' },
    preview: 'Preview of the list',
    frameTitle: 'Coming dates of {club}',
    label: 'Snippet',
    hint: 'Paste it where your website takes HTML or an embed code.',
    copy: 'Copy snippet',
    copied: 'Snippet copied',
  },
  notCopied: 'The browser would not copy it. Select the text, and copy it yourself.',
} as const;
