export const report = {
  open: 'Report this group',
  text: 'Your report goes to the people who run this site. The organiser is not told.',
  message: {
    title: 'Report this message',
    text: 'The message and your report go to the people who run this site. Neither its author nor the organiser is told.',
  },
  reason: 'What is wrong with it?',
  submit: 'Send report',
  sent: 'Thank you. Your report has been sent.',
} as const;
