export const contact = {
  page: 'Contact Us',
  intro: 'A question, an idea, or something that went wrong? Write to us.',
  name: 'Your Name',
  email: 'Your Email',
  message: 'Message',
  submit: 'Send Message',
  sent: 'Message sent successfully!',
  failed: 'Failed to send message. Please try again.',
} as const;
