/** What a chat or a search engine shows of a link. */
export const preview = {
  site: 'Form, find and book hobby groups that meet at a set time, in person or online.',
  next: 'Next: {when}',
  online: 'Online',
  calledOff: 'Called off',
} as const;
